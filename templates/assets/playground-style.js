// How the playground shows its tree: the mode, and the figure's own keys. None of this is in the tree file.
/* global Widget, PlaygroundFields */
/* exported PlaygroundStyle */
"use strict";

class PlaygroundStyle {
  static LIVE_VIEWS = ["steps", "practice"];
  static STILL_VIEWS = ["pruning", "values", "tree"];

  /** A figure's `view`. */
  view = "pruning";
  /** The view that the editor has, or had last. */
  #stillView = "pruning";

  /**
   * @param {HTMLElement} block
   * @param {{ view: string, shapes: string, features: Record<string, boolean> }} start
   * @param {() => void} onChange
   */
  constructor(block, { view, shapes, features }, onChange) {
    const panel = Widget.find(block, ".playground-style", HTMLElement);
    this.shapes = shapes;
    /** The parts that have been shown or hidden by choice. The view decides the rest. */
    this.features = features;
    this.modes = [...Widget.find(block, ".playground-modes", HTMLElement).querySelectorAll("button")];
    this.switches = [...panel.querySelectorAll("input")];
    this.fields = new PlaygroundFields(panel, (key, word) => {
      if (key === "view") this.choose(word);
      else this.shapes = word;
      onChange();
    });
    for (const button of this.modes) {
      button.addEventListener("click", () => {
        this.choose(button.dataset.mode === "edit" ? this.#stillView : button.dataset.mode);
        onChange();
      });
    }
    for (const box of this.switches) {
      box.addEventListener("change", () => {
        this.features[box.dataset.feature ?? ""] = box.checked;
        onChange();
      });
    }
    this.choose(view);
  }

  /** @param {string} [view] any other word than a view's changes nothing */
  choose(view = "") {
    const { LIVE_VIEWS, STILL_VIEWS } = PlaygroundStyle;
    if (STILL_VIEWS.includes(view)) this.#stillView = view;
    if ([...LIVE_VIEWS, ...STILL_VIEWS].includes(view)) this.view = view;
    const mode = LIVE_VIEWS.includes(this.view) ? this.view : "edit";
    for (const button of this.modes) button.ariaPressed = String(button.dataset.mode === mode);
    this.fields.fill({ shapes: this.shapes, ...(mode === "edit" && { view: this.view }) });
  }

  /** @param {string[]} shown the parts that the figure has */
  fill(shown) {
    for (const box of this.switches) {
      const feature = box.dataset.feature ?? "";
      box.checked = this.features[feature] ?? shown.includes(feature);
    }
  }

  /** The keys as a figure block has them. */
  keys() {
    const those = (/** @type {boolean} */ isShown) => Object.keys(this.features).filter((it) => this.features[it] === isShown);
    return { view: this.view, shapes: this.shapes, show: those(true), hide: those(false) };
  }
}
