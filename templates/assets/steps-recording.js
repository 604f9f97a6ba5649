// Draws the solver's recorded steps on a figure's SVG. Nothing here knows what a value means.
/* exported StepsRecording */
"use strict";

/**
 * @typedef {object} RecordedSteps Every text is given as its index in `texts`.
 * @property {string[]} texts
 * @property {[kind: number, about: number[], changes: number[][]][]} frames The first is the figure
 *   before the search. `kind` is 1 for a cut, 2 for one that has no mark, and 3 for a pass that starts afresh.
 *   `about` is the node's name, α and β, which are empty in a search that has none. A change is the node's place among the
 *   `data-node` groups, then its classes, its value and the lines of its window.
 * @property {PrintedPanel[]} panels The figure is laid out again for paper, in one piece or several.
 */

/** @typedef {[svg: string, width: number, height: number]} PrintedPanel Its size is in pixels. */

class StepsRecording {
  /** @param {RecordedSteps} recorded */
  constructor({ texts, frames, panels }) {
    this.panels = panels;
    this.texts = texts;
    this.frames = frames.map(([kind, about, changes]) => {
      const [node, alpha, beta] = about.map((text) => texts[text]);
      return { isCut: kind === 1 || kind === 2, isMarked: kind === 1, restarts: kind === 3, node, alpha, beta, changes };
    });
    this.last = frames.length - 1;
  }

  /**
   * @param {SVGSVGElement} svg the figure's drawing, or a panel of it
   * @param {string[]} [ids] for a panel, the names of all the figure's nodes
   * @returns {(step: number) => void} makes it show the search just after a step
   */
  painter(svg, ids) {
    const nodes = [...svg.querySelectorAll("[data-node]")];
    const places = nodes.map((node, place) => ids?.indexOf(node.getAttribute("data-node") ?? "") ?? place);
    const cuts = [...svg.querySelectorAll("[data-cut]")];
    /** @type {number[][]} */
    const painted = [];
    return (step) => {
      const past = this.frames.slice(0, step + 1);
      /** @type {number[][]} */
      const latest = [];
      for (const { changes } of past) for (const change of changes) latest[change[0]] = change;
      places.forEach((place, index) => {
        if (painted[index] !== latest[place]) this.#paintNode(nodes[index], latest[place].slice(1));
        painted[index] = latest[place];
      });
      const cutting = new Set();
      for (const { restarts, isMarked, node } of past) {
        if (restarts) cutting.clear();
        if (isMarked) cutting.add(node);
      }
      for (const cut of cuts) {
        const name = cut.getAttribute("data-name") ?? cut.getAttribute("data-cut") ?? "";
        cut.setAttribute("display", cutting.has(name) ? "inline" : "none");
      }
    };
  }

  /**
   * @param {Element} node
   * @param {number[]} marks
   */
  #paintNode(node, marks) {
    const [classes, value, ...lines] = marks.map((text) => this.texts[text]);
    const [group, label] = [node.parentElement, node.querySelector(":scope > text")];
    if (!group || !label) return;
    group.setAttribute("class", classes);
    node.classList.toggle("pruned", group.classList.contains("is-pruned"));
    label.textContent = value;
    group.querySelectorAll(".window").forEach((line, row) => (line.textContent = lines[row] ?? ""));
  }
}
