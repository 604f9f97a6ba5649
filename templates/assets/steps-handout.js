// A steps figure on paper: the finished search in a lesson, and every step in a handout of its own.
// The drawings are made only while the page is being printed.
/* global Widget */
/* exported StepsHandout */
"use strict";

class StepsHandout {
  /** A handout has about this many pages of drawings at most. The steps between them keep their words. */
  static MAX_PAGES = 8;
  /** This is what A4 and Letter both have room for, and what a drawing's frame and words add, in pixels. */
  static PAGE = { width: 718, height: 918 };
  static FRAME = { width: 24, height: 75 };

  #listening = new AbortController();

  /**
   * @param {HTMLElement} figure
   * @param {StepsRecording} recording
   * @param {(step: number) => Node} describe
   */
  constructor(figure, recording, describe) {
    this.figure = figure;
    this.recording = recording;
    this.describe = describe;
    const { signal } = this.#listening;
    addEventListener("beforeprint", () => this.#add(), { signal });
    addEventListener("afterprint", () => this.#remove(), { signal });
    matchMedia("print").addEventListener("change", ({ matches }) => (matches ? this.#add() : this.#remove()), { signal });
  }

  stop() {
    this.#listening.abort();
  }

  /** Prints every step of this figure, without the lesson around it. */
  printAlone() {
    this.figure.classList.add("is-printed-alone");
    addEventListener("afterprint", () => this.figure.classList.remove("is-printed-alone"), { once: true });
    print();
  }

  #add() {
    if (this.figure.querySelector(".handout, .finished") || this.figure.closest("details:not([open])")) return;
    const drawing = Widget.find(this.figure, ".drawing", HTMLElement);
    const ids = [...drawing.querySelectorAll("[data-node]")].map((node) => node.getAttribute("data-node") ?? "");
    const panels = (this.recording.panels ?? []).map((panel) => this.#prepare(panel, ids));
    if (this.figure.classList.contains("is-printed-alone")) {
      this.figure.append(this.#handout(panels));
    } else {
      const { last } = this.recording;
      drawing.after(Widget.make("div", { class: "finished" }, ...panels.map((panel) => panel.at(last))));
    }
  }

  #remove() {
    this.figure.querySelector(".handout, .finished")?.remove();
  }

  /**
   * @param {PrintedPanel} panel
   * @param {string[]} ids the names of all the figure's nodes
   */
  #prepare([markup, width, height], ids) {
    const holder = document.createElement("div");
    holder.innerHTML = markup;
    const svg = Widget.find(holder, "svg", SVGSVGElement);
    svg.style.inlineSize = `${width}px`;
    const paint = this.recording.painter(svg, ids);
    const nodes = [...svg.querySelectorAll("[data-node]")];
    const names = new Set(nodes.map((node) => node.getAttribute("data-name") ?? node.getAttribute("data-node")));
    const at = (/** @type {number} */ step) => {
      paint(step);
      return svg.cloneNode(true);
    };
    return { width, height, names, at };
  }

  /**
   * Each drawing follows the words of the steps that lead to it. Of a tree that is split, it shows the
   * piece that the search is in, but the first and the last show all of them.
   * @param {{width: number, height: number, names: Set<string | null>, at: (step: number) => Node}[]} panels
   */
  #handout(panels) {
    const { PAGE, FRAME, MAX_PAGES } = StepsHandout;
    const { frames, last } = this.recording;
    const width = Math.max(0, ...panels.map((panel) => panel.width)) + FRAME.width;
    const height = Math.max(0, ...panels.map((panel) => panel.height)) + FRAME.height;
    const columns = Math.min(3, Math.max(1, Math.floor(PAGE.width / width)));
    const drawn = this.#drawnSteps(MAX_PAGES * columns * Math.max(1, Math.floor(PAGE.height / height)));
    const handout = Widget.make("div", { class: "handout", style: `--columns: ${columns}` });
    let [cell, current] = [Widget.make("div", {}), panels.slice(0, 1)];
    for (let step = 1; step <= last; step++) {
      const shows = (/** @type {typeof panels[0]} */ panel) => panel.names.has(frames[step].node);
      if (!current.some(shows)) current = panels.filter(shows).slice(0, 1);
      cell.append(this.describe(step));
      if (!drawn.has(step)) continue;
      cell.append(...(step === last || !handout.hasChildNodes() ? panels : current).map((panel) => panel.at(step)));
      handout.append(cell);
      cell = Widget.make("div", {});
    }
    return handout;
  }

  /**
   * Chooses the last step and the cuts, and then the steps that halve the longest stretches left.
   * @param {number} most
   */
  #drawnSteps(most) {
    const { frames, last } = this.recording;
    const cuts = [...frames.keys()].filter((step) => frames[step].isCut);
    const stride = Math.ceil(cuts.length / (most - 1));
    const ends = [0, ...cuts.filter((_, index) => index % stride === 0), last];
    while (ends.length <= Math.min(most, last)) {
      const lengths = ends.slice(1).map((end, index) => end - ends[index]);
      const longest = lengths.indexOf(Math.max(...lengths));
      ends.splice(longest + 1, 0, ends[longest] + Math.ceil(lengths[longest] / 2));
    }
    return new Set(ends);
  }
}
