// The top of the playground: the editor, or a lesson's own stepper or practice widget on the tree at hand.
/* global Widget, Steps, PlaygroundPatch, PracticeMount */
/* exported PlaygroundBoard */
"use strict";

/**
 * @typedef {object} PlaygroundFigure
 * @property {string} svg
 * @property {number} width
 * @property {{ swatch: string, text: string }[]} legend
 * @property {string[]} features the parts that it shows
 */

/**
 * @typedef {object} PlaygroundDisplay The engine escapes all that the tree file puts into its markup.
 * @property {string} errors
 * @property {{ keys: Record<string, string>, orders: string[], players: [string, string][] }} search
 * @property {PlaygroundNode[]} nodes
 * @property {PlaygroundFigure | null} figure
 * @property {[label: string, text: string][]} results
 * @property {{ recording: RecordedSteps, sentences: string[], first: number } | null} steps
 * @property {any} practice
 */

class PlaygroundBoard {
  /** @type {ReturnType<typeof Steps.start> | undefined} */
  stepper;
  /** @type {(() => void) | undefined} */
  #unmount;

  /**
   * @param {HTMLElement} block
   * @param {PlaygroundEditor} editor
   */
  constructor(block, editor) {
    const { find } = Widget;
    this.editor = editor;
    this.element = find(block, ".playground-board", HTMLElement);
    this.mounted = find(block, ".playground-mounted", HTMLElement);
    this.template = find(block, "template", HTMLTemplateElement);
    this.practiceWords = JSON.parse(find(block, "script[data-practice-words]", HTMLScriptElement).text);
  }

  /** Greys out a drawing that is no longer the file's. */
  markStale() {
    this.element.inert = true;
  }

  /**
   * @param {PlaygroundDisplay} display
   * @param {number} [step] the step to stay at
   */
  show({ figure, nodes, search, results, steps, practice }, step) {
    const { make, find } = Widget;
    this.#unmount?.();
    this.#unmount = this.stepper = undefined;
    this.mounted.replaceChildren();
    this.element.inert = false;
    this.editor.element.hidden = !figure || Boolean(steps);
    if (practice) {
      this.#unmount = PracticeMount.mount(this.mounted, practice, this.practiceWords);
    } else if (figure && steps) {
      this.stepper = this.#mountSteps(figure, steps, step ?? steps.first);
      this.#unmount = this.stepper.stop;
    } else if (figure) {
      this.#frame(find(this.editor.element, "figure", HTMLElement), figure);
      const rows = results.map(([label, text]) => make("div", {}, make("dt", {}, label), make("dd", {}, text)));
      const list = find(this.editor.element, ".playground-results", HTMLElement);
      // A screen reader hears the results only when they change.
      if (list.textContent !== results.flat().join("")) list.replaceChildren(...rows);
      this.editor.show(figure.svg, nodes, search.players);
    }
  }

  /**
   * Gives a figure its size and its legend.
   * @param {HTMLElement} element
   * @param {PlaygroundFigure} figure
   */
  #frame(element, { width, legend }) {
    element.style.setProperty("--natural-width", `${width}px`);
    const item = (/** @type {{ swatch: string }} */ { swatch }) =>
      `<li><svg class="plybook" width="30" height="20" viewBox="0 0 30 20" aria-hidden="true">${swatch}</svg></li>`;
    const list = Object.assign(Widget.make("ul"), { innerHTML: legend.map(item).join("") });
    legend.forEach(({ text }, index) => list.children[index].append(text));
    PlaygroundPatch.children(Widget.find(element, ".legend", HTMLElement), list);
  }

  /**
   * Fills in the markup that a lesson's `view: steps` has, and starts it.
   * @param {PlaygroundFigure} figure
   * @param {NonNullable<PlaygroundDisplay["steps"]>} steps
   * @param {number} step
   */
  #mountSteps(figure, { recording, sentences }, step) {
    const { make, find } = Widget;
    this.mounted.append(this.template.content.cloneNode(true));
    const element = find(this.mounted, "figure", HTMLElement);
    this.#frame(element, figure);
    find(element, ".drawing", HTMLElement).innerHTML = figure.svg;
    find(element, ".step-list ol", HTMLElement).append(...sentences.map((sentence) => make("li", {}, sentence)));
    Object.assign(find(element, "[type=range]", HTMLInputElement), { max: sentences.length, value: step });
    const data = find(element, ".stepper script", HTMLScriptElement);
    data.text = JSON.stringify({ ...JSON.parse(data.text), ...recording });
    return Steps.start(element);
  }
}
