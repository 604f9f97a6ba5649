// Puts a practice form into an element, where its data is computed in the page and no template has rendered it.
/* global Widget, PracticeForm */
/* exported PracticeMount */
"use strict";

/**
 * @typedef {object} PracticeDrawing
 * @property {string} svg
 * @property {number} width
 * @property {string} title
 * @property {{swatch: string, text: string}[]} legend
 *
 * @typedef {object} PracticeData the engine's `Practice`
 * @property {string} rules
 * @property {string | null} rough_work
 * @property {PracticeDrawing} question
 * @property {PracticeDrawing} worked
 * @property {string[]} signs
 * @property {{label: string, how: string | null, is_on_tree: boolean, answer: string, is_drawn: boolean}[]} asks
 * @property {string[]} reasons
 * @property {PracticeTask} marking
 */

const PracticeMount = (() => {
  const { make } = Widget;

  /** @param {PracticeDrawing} drawn */
  function drawing({ svg, width, title, legend }) {
    const stage = make("div", { class: "practice-stage", style: `--width: ${width}` });
    stage.innerHTML = svg;
    const items = legend.map(({ swatch, text }) => {
      const item = make("li");
      item.innerHTML = `<svg class="plybook" width="30" height="20" viewBox="0 0 30 20" aria-hidden="true">${swatch}</svg>`;
      item.append(text);
      return item;
    });
    const frame = make("div", { class: "drawing", dir: "ltr", tabindex: "0", role: "group", "aria-label": title }, stage);
    return items.length > 0 ? [frame, make("ul", { class: "legend" }, ...items)] : [frame];
  }

  /** @type {(data: PracticeData, onTree: boolean) => HTMLElement} */
  function asks(data, onTree) {
    const items = data.asks.map(({ label, how }, index) => {
      const parts = [make("span", { class: "practice-label" }, label), make("span", { class: "practice-how" }, how ?? "")];
      return make("li", { "data-ask": String(index) }, ...parts);
    });
    return make("ul", { class: "practice-asks" }, ...items.filter((_, index) => data.asks[index].is_on_tree === onTree));
  }

  /**
   * Builds what `practice.html` would, and starts it. Returns a function that takes it away again.
   * @param {HTMLElement} element
   * @param {PracticeData} data
   * @param {PracticeWords} words
   */
  function mount(element, data, words) {
    const keys = data.signs.map((sign) => make("button", { type: "button", "data-key": sign }, sign));
    const actions = ["hint", "clear"].map((action) => make("button", { type: "button", "data-action": action }, words[action]));
    const solution = [
      ...drawing(data.worked),
      ...data.reasons.map((reason) => make("p", {}, reason)),
      ...data.asks.filter((ask) => !ask.is_drawn).map((ask) => make("p", {}, make("b", {}, ask.label), make("br"), ask.answer)),
    ];
    const form = make("form", { class: "practice", autocomplete: "off" });
    form.append(
      make("p", { class: "practice-rules" }, data.rules),
      asks(data, true),
      make("p", { class: "practice-rules" }, data.rough_work ?? ""),
      ...drawing(data.question),
      make("div", { class: "practice-keys", role: "group", "aria-label": words.signs, dir: "ltr" }, ...keys),
      asks(data, false),
      make("div", { class: "practice-actions" }, make("button", { type: "submit", class: "primary" }, words.check), ...actions),
      make("div", { class: "practice-feedback", role: "status" }),
      make("script", { type: "application/json" }, JSON.stringify(data.marking)),
      make("details", { class: "solution" }, make("summary", {}, words.solution), ...solution),
    );
    element.replaceChildren(form);
    PracticeForm.start(form, words);
    return () => element.replaceChildren();
  }

  return { mount };
})();
