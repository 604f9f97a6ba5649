// Helps a student to type numbers and bounds.
/* exported AnswerTyping */
"use strict";

const AnswerTyping = (() => {
  /**
   * The signs that a phone's number pad lacks. They go to the box that was last typed in.
   * @param {HTMLElement} form
   */
  function wireKeys(form) {
    /** @type {HTMLInputElement | null} */
    let box = null;
    form.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "text") box = target;
    });
    for (const key of form.querySelectorAll("[data-key]")) {
      const sign = key.getAttribute("data-key") ?? "";
      // Keeps the focus in the box, and so the phone's keyboard open.
      key.addEventListener("mousedown", (event) => event.preventDefault());
      key.addEventListener("click", () => {
        if (!box?.isConnected || box.disabled) box = form.querySelector("[data-typed]:enabled");
        if (!box) return;
        const [, bound, minus, size] = /^\s*([≤≥]?)\s*([-−]?)(.*)$/.exec(box.value) ?? [];
        if (!("typed" in box.dataset)) box.setRangeText(sign, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
        else if ("≤≥".includes(sign)) box.value = (bound === sign ? "" : sign) + minus + size;
        else if (sign === "−") box.value = bound + (minus ? "" : sign) + size;
        else box.value = bound + minus + (sign === "∞" ? sign : size + sign);
        box.focus();
        box.dispatchEvent(new Event("input", { bubbles: true }));
      });
    }
  }

  /**
   * Shows `<` and `<=` as the ≤ that they are read as, and lets a long answer widen its box.
   * @param {HTMLInputElement} box
   */
  function tidy(box) {
    const tidied = box.value.replace(/^\s*(?:[<＜≤≦][=＝]?|=<)/, "≤").replace(/^\s*(?:[>＞≥≧][=＝]?|=>)/, "≥");
    if (tidied !== box.value) {
      const fromEnd = box.value.length - (box.selectionStart ?? 0);
      box.value = tidied;
      box.setSelectionRange(tidied.length - fromEnd, tidied.length - fromEnd);
    }
    box.style.setProperty("--length", String(tidied.length));
    box.classList.toggle("is-filled", tidied !== "");
  }

  /** @param {HTMLFormElement} form one whose controls are in place */
  function assist(form) {
    /** @param {Event} event */
    function onTyped(event) {
      const isComposing = event instanceof InputEvent && event.isComposing;
      if (event.target instanceof HTMLInputElement && "typed" in event.target.dataset && !isComposing) tidy(event.target);
    }
    form.addEventListener("input", onTyped);
    form.addEventListener("compositionend", onTyped);
    wireKeys(form);
    if (!form.querySelector("input[type=text]")) form.querySelector(".practice-keys")?.remove();
  }

  return { assist };
})();
