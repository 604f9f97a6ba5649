// The tree file that a playground holds, its history, and the one queue in which everything happens to it.
/* global PlaygroundRefusal */
/* exported PlaygroundSession */
"use strict";

/**
 * @typedef {object} PlaygroundListener
 * @property {() => object} figure the figure's keys to draw with
 * @property {() => void} onText the file has changed
 * @property {(display: PlaygroundDisplay, yaml: string) => void} onDisplay
 * @property {(refusal: PlaygroundRefusal) => void} onUnreadable the file can't be shown
 * @property {(refusal: PlaygroundRefusal) => void} onRefused something else wasn't done
 * @property {(isBusy: boolean) => void} onBusy
 */

class PlaygroundSession {
  static MAX_UNDOS = 500;
  /** Typing with no longer pause than this is undone at once. */
  static PAUSE_MS = 1000;

  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** When the file was last typed in, unless something else has changed it since. */
  typedAt = -Infinity;
  #queue = Promise.resolve();
  #waiting = 0;
  #isRedrawWaiting = false;

  /**
   * @param {PlaygroundEngine} engine
   * @param {string} yaml
   * @param {PlaygroundListener} listener
   */
  constructor(engine, yaml, listener) {
    this.engine = engine;
    this.yaml = yaml;
    /** The last text that could be read, from which a random tree can start afresh. */
    this.readable = yaml;
    this.listener = listener;
  }

  /** @param {() => Promise<unknown>} job runs after those before it */
  enqueue(job) {
    this.listener.onBusy(++this.#waiting > 0);
    this.#queue = this.#queue
      .then(job)
      .catch((error) => (error instanceof PlaygroundRefusal ? this.listener.onRefused(error) : reportError(error)))
      .then(() => this.listener.onBusy(--this.#waiting > 0));
  }

  /** Many changes in a row share one redraw. */
  redraw() {
    this.engine.interrupt();
    if (this.#isRedrawWaiting) return;
    this.#isRedrawWaiting = true;
    this.enqueue(() => {
      this.#isRedrawWaiting = false;
      return this.#draw();
    });
  }

  /** @param {string} yaml a file from a link */
  open(yaml) {
    this.#change(yaml);
    this.redraw();
  }

  /** @param {string} yaml */
  type(yaml) {
    const goesOn = performance.now() - this.typedAt < PlaygroundSession.PAUSE_MS;
    this.#change(yaml, goesOn);
    this.typedAt = performance.now();
    this.redraw();
  }

  /**
   * @param {() => { kind?: string }} describe
   * @param {(path: number[]) => void} [onMade] is told which node to select, before the redraw
   */
  edit(describe, onMade) {
    this.enqueue(async () => {
      const [before, edit] = [this.yaml, describe()];
      const ask = (/** @type {string} */ yaml) => this.engine.ask({ action: "edit", yaml, edit });
      const { yaml, path } = await ask(edit.kind === "random" ? this.readable : before);
      // What was typed meanwhile wins.
      if (this.yaml !== before) return;
      if (path) onMade?.(path);
      this.#change(yaml);
      await this.#draw();
    });
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    if (from.length > 0) this.engine.interrupt();
    this.enqueue(async () => {
      const yaml = from.pop();
      if (yaml === undefined) return;
      to.push(this.yaml);
      this.#hold(yaml);
      await this.#draw();
    });
  }

  /**
   * @param {string} yaml
   * @param {boolean} joinsLast whether one undo takes this back with the change before
   */
  #change(yaml, joinsLast = false) {
    if (yaml === this.yaml) return;
    if (!joinsLast && this.past.push(this.yaml) > PlaygroundSession.MAX_UNDOS) this.past.shift();
    this.future.length = 0;
    this.#hold(yaml);
  }

  /** @param {string} yaml */
  #hold(yaml) {
    this.yaml = yaml;
    this.typedAt = -Infinity;
    this.listener.onText();
  }

  async #draw() {
    const { yaml } = this;
    try {
      const display = await this.engine.ask({ action: "show", yaml, figure: this.listener.figure() });
      this.readable = yaml;
      this.listener.onDisplay(display, yaml);
    } catch (error) {
      if (!(error instanceof PlaygroundRefusal)) throw error;
      if (error.reason !== "interrupted") this.listener.onUnreadable(error);
    }
  }
}
