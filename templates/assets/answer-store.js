// Keeps what a student has entered on their own device, so that a reload loses nothing.
/* exported AnswerStore */
"use strict";

const AnswerStore = (() => {
  /**
   * Makes a short key. Pages from disk all share one store, so it must tell their questions apart.
   * @param {string[]} parts
   */
  function key(...parts) {
    let hash = 0xcbf29ce484222325n;
    for (const byte of new TextEncoder().encode(parts.join("\n"))) {
      hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    }
    return `plybook:${hash.toString(36)}`;
  }

  /** @type {(key: string) => any} */
  function read(key) {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * Stores a value, or with null forgets it. Returns false where the browser won't.
   * @type {(key: string, value: unknown) => boolean}
   */
  function write(key, value) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  /** @type {(input: Element) => "checked" | "value"} */
  const property = (input) => (input.matches("[type=checkbox], [type=radio]") ? "checked" : "value");

  /**
   * Enters again what was stored, as a student would, and stores every change from now on. A control whose
   * inputs don't tell all about it has a hidden one before them that does.
   * @param {HTMLFormElement} form
   * @param {string} key
   * @param {(isKept: boolean) => void} [report]
   */
  function keep(form, key, report) {
    const stored = read(key);
    for (const [index, value] of (Array.isArray(stored) ? stored : []).entries()) {
      const input = form.elements[index];
      if (!input || value === null || Reflect.get(input, property(input)) === value) continue;
      Reflect.set(input, property(input), value);
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
    form.addEventListener("input", () => {
      const isKept = write(key, [...form.elements].map((input) => Reflect.get(input, property(input))));
      report?.(isKept);
    });
  }

  return { key, read, write, keep };
})();
