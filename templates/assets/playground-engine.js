// Runs the Rust engine in a worker, so that no tree can freeze the page. `src/playground/engine.rs` is the other end.
/* global Widget */
/* exported PlaygroundEngine, PlaygroundRefusal */
"use strict";

/** The engine's refusal of a request. Its message has the errors as the command line prints them. */
class PlaygroundRefusal extends Error {
  /**
   * @param {"errors" | "too_large" | "interrupted"} reason
   * @param {string} [message]
   */
  constructor(reason, message = "") {
    super(message);
    this.reason = reason;
  }
}

/** It takes one request at a time. */
class PlaygroundEngine {
  static MAX_MS = 10_000;
  /** A redraw that has run for this long is given up when a later one is waiting. */
  static SLOW_MS = 1000;

  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ action: string, since: number, abort: (refusal: PlaygroundRefusal) => void } | undefined} */
  #running;

  /**
   * @param {ArrayBuffer} code the WebAssembly module
   * @param {object} setup the page's words and its course's settings
   */
  constructor(code, setup) {
    this.code = code;
    this.setup = setup;
    // A page from file:// may start a worker only from a blob.
    this.script = URL.createObjectURL(new Blob([`(${PlaygroundEngine.#serve})()`], { type: "text/javascript" }));
  }

  /** @param {{ engine: string, setup: string }} addresses */
  static async load(addresses) {
    const [packed, setup] = await Promise.all([addresses.engine, addresses.setup].map(Widget.load));
    const text = atob(packed);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const engine = new PlaygroundEngine(await new Response(unpacked).arrayBuffer(), setup);
    await engine.#start();
    return engine;
  }

  /** This is the worker's whole script, so it can use nothing from outside itself. */
  static #serve = () => {
    /** @type {{ memory: WebAssembly.Memory, buffer: (length: number) => number, answer: () => number }} */
    let engine;
    onmessage = ({ data: { code, request } }) => {
      if (code) engine = /** @type {any} */ (new WebAssembly.Instance(new WebAssembly.Module(code)).exports);
      const view = (/** @type {number} */ length) => {
        // This may grow the memory, and so comes before reading it.
        const start = engine.buffer(length);
        return new Uint8Array(engine.memory.buffer, start, length);
      };
      const bytes = new TextEncoder().encode(request);
      view(bytes.length).set(bytes);
      postMessage(new TextDecoder().decode(view(engine.answer())));
    };
  };

  /**
   * @param {{ action: string } & Record<string, unknown>} request
   * @returns {Promise<any>} fails with a `PlaygroundRefusal`
   */
  async ask(request) {
    if (!this.#worker) await this.#start();
    const timer = setTimeout(() => this.#running?.abort(new PlaygroundRefusal("too_large")), PlaygroundEngine.MAX_MS);
    return this.#send(request).finally(() => clearTimeout(timer));
  }

  /** Gives up a slow redraw. An edit or a file to save is always waited for. */
  interrupt() {
    const running = this.#running;
    if (running?.action !== "show" || performance.now() - running.since < PlaygroundEngine.SLOW_MS) return;
    running.abort(new PlaygroundRefusal("interrupted"));
  }

  #start() {
    this.#worker = new Worker(this.script);
    return this.#send({ action: "start", ...this.setup }, this.code);
  }

  /**
   * @param {{ action: string }} request
   * @param {ArrayBuffer} [code] for a new worker
   */
  #send(request, code) {
    const worker = /** @type {Worker} */ (this.#worker);
    return new Promise((resolve, reject) => {
      const abort = (/** @type {PlaygroundRefusal} */ refusal) => {
        worker.terminate();
        this.#worker = this.#running = undefined;
        reject(refusal);
      };
      this.#running = { action: request.action, since: performance.now(), abort };
      worker.onmessage = ({ data }) => {
        this.#running = undefined;
        const { ok, errors } = JSON.parse(data);
        if (errors === undefined) resolve(ok);
        else reject(new PlaygroundRefusal("errors", errors));
      };
      // The module traps when it runs out of memory.
      worker.onerror = (event) => {
        event.preventDefault();
        abort(new PlaygroundRefusal("too_large"));
      };
      worker.postMessage({ code, request: JSON.stringify(request) });
    });
  }
}
