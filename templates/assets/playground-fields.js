// A group of the playground's controls, each of which stands for one key of the tree file.
/* exported PlaygroundFields */
"use strict";

class PlaygroundFields {
  /**
   * @param {ParentNode} within holds controls that have a `data-field`
   * @param {(key: string, text: string) => void} onChange
   */
  constructor(within, onChange) {
    this.controls = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...within.querySelectorAll("[data-field]")]);
    for (const control of this.controls) {
      control.addEventListener("change", () => {
        const isOff = control instanceof HTMLInputElement && control.type === "checkbox" && !control.checked;
        const text = control.type === "checkbox" ? "true" : control.value;
        if (control instanceof HTMLInputElement) control.defaultValue = control.value;
        onChange(control.dataset.field ?? "", isOff ? "" : text);
      });
    }
  }

  /**
   * Shows each key's text, and hides the controls of the keys that are absent.
   * @param {Record<string, string>} texts
   */
  fill(texts) {
    for (const control of this.controls) {
      const text = texts[control.dataset.field ?? ""];
      control.closest("label")?.toggleAttribute("hidden", text === undefined);
      if (text === undefined) continue;
      if (control instanceof HTMLSelectElement) {
        control.querySelector(".is-own")?.remove();
        // A file may say what no choice does. A setting that it leaves out is the first choice.
        if (text && [...control.options].every(({ value }) => value !== text)) {
          control.add(Object.assign(new Option(text, text), { className: "is-own" }));
        }
        control.value = text || control.options[0].value;
      } else if (control.type === "checkbox") {
        control.checked = text === "true";
      } else if (control !== document.activeElement || control.value === control.defaultValue) {
        // What the reader is in the middle of typing stays.
        control.defaultValue = text;
        if (control.value !== text) control.value = text;
      }
    }
  }
}
