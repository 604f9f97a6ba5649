// The `playground` block: loads the engine, and wires the page's controls to a session.
/* global Widget, PlaygroundAddress, PlaygroundBoard, PlaygroundEditor, PlaygroundEngine, PlaygroundFields */
/* global PlaygroundRefusal, PlaygroundSave, PlaygroundSession, PlaygroundStyle */
"use strict";

/**
 * @typedef {object} PlaygroundStart
 * @property {string} engine the address of the engine's data
 * @property {string} setup the same for its words
 * @property {string} yaml the starting tree
 * @property {{ view: string, shapes: string, features: Record<string, boolean> }} style
 * @property {object} particulars the figure's keys that speak of the starting tree
 * @property {Record<string, string>} words
 */

(() => {
  const { find, make } = Widget;

  /**
   * Scrolls by as much as a change moves the control in use, so that a button stays under the finger.
   * @param {HTMLElement} app
   * @param {() => void} change
   */
  function keepingFocusStill(app, change) {
    const control = app.querySelector(":focus");
    const before = control?.getBoundingClientRect().top ?? 0;
    change();
    if (control?.matches(":focus")) scrollBy({ top: control.getBoundingClientRect().top - before, behavior: "instant" });
  }

  /**
   * @param {HTMLElement} block
   * @param {PlaygroundStart} start
   * @param {PlaygroundEngine} engine
   * @param {boolean} ownsAddress only a page's first playground does
   */
  function run(block, start, engine, ownsAddress) {
    const { words } = start;
    const button = (/** @type {string} */ action) => find(block, `[data-action=${action}]`, HTMLButtonElement);
    const app = find(block, ".playground-app", HTMLElement);
    const file = find(block, "textarea", HTMLTextAreaElement);
    const searchPanel = find(block, ".playground-search", HTMLElement);
    const saveStatus = find(block, ".playground-save [role=status]", HTMLElement);
    const [belowBoard, belowFile] = block.querySelectorAll(".playground-errors");
    const editor = new PlaygroundEditor(find(block, ".playground-editor", HTMLElement), words, (...edit) => session.edit(...edit));
    const board = new PlaygroundBoard(block, editor);
    const style = new PlaygroundStyle(block, start.style, () => session.redraw());
    const search = new PlaygroundFields(searchPanel, (key, text) => session.edit(() => ({ kind: "setting", key, text })));
    /** @type {() => object} */
    const figure = () => ({ ...style.keys(), ...(session.yaml === start.yaml && start.particulars) });
    const linkedView = () => (style.view === start.style.view ? undefined : style.view);
    /** @type {{ yaml: string, display: PlaygroundDisplay } | undefined} */
    let shown;
    let isAddressed = false;

    /**
     * Reports a fault where the reader is looking. The errors themselves are the command line's, in English.
     * @param {string} [heading] nothing clears it
     * @param {string} [errors]
     */
    function report(heading, errors) {
      const [box, other] = document.activeElement === file ? [belowFile, belowBoard] : [belowBoard, belowFile];
      const parts = [heading && make("p", {}, heading), errors && make("pre", { lang: "en", dir: "ltr", tabindex: "0" }, errors)];
      box.replaceChildren(...parts.flatMap((part) => part || []));
      other.replaceChildren();
    }

    /** @type {(refusal: PlaygroundRefusal, heading: string) => void} */
    function reportRefusal({ reason, message }, heading) {
      report(reason === "errors" ? heading : words.too_large, message);
    }

    /** @param {PlaygroundDisplay} display */
    function fillControls({ search: { keys, orders }, figure }) {
      search.fill(keys);
      for (const option of find(searchPanel, "[data-field=order]", HTMLSelectElement).options) {
        option.disabled = !orders.includes(option.value);
      }
      if (figure) style.fill(figure.features);
    }

    function keepInAddress() {
      // Until something is changed, the page keeps its plain address.
      isAddressed ||= session.yaml !== start.yaml || linkedView() !== undefined;
      if (ownsAddress && isAddressed) PlaygroundAddress.write(session.yaml, linkedView());
    }

    const session = new PlaygroundSession(engine, start.yaml, {
      figure,
      onText() {
        if (file.value !== session.yaml) file.value = session.yaml;
        button("undo").ariaDisabled = String(session.past.length === 0);
        button("redo").ariaDisabled = String(session.future.length === 0);
        saveStatus.textContent = "";
      },
      onDisplay(display, yaml) {
        keepInAddress();
        keepingFocusStill(app, () => {
          board.show(display, shown?.yaml === yaml ? board.stepper?.current() : undefined);
          fillControls(display);
          report(display.errors && words.unsuited, display.errors);
        });
        shown = { yaml, display };
        file.ariaInvalid = null;
      },
      onUnreadable(refusal) {
        keepInAddress();
        board.markStale();
        file.ariaInvalid = "true";
        reportRefusal(refusal, words.faulty);
      },
      onRefused(refusal) {
        if (shown) fillControls(shown.display);
        editor.tree.select(editor.tree.selected);
        reportRefusal(refusal, words.refused);
        belowBoard.scrollIntoView({ block: "nearest" });
      },
      onBusy: (isBusy) => block.classList.toggle("is-busy", isBusy),
    });

    function followAddress() {
      const { yaml, view } = PlaygroundAddress.read();
      // A link to a heading has taken the tree out of the address, and a reload would lose it.
      if (yaml === undefined && shown) return keepInAddress();
      style.choose(view);
      if (yaml === undefined) return session.redraw();
      const isTooLong = yaml.length > PlaygroundAddress.MAX_LENGTH;
      session.open(isTooLong ? session.yaml : yaml);
      if (isTooLong) session.enqueue(() => Promise.reject(new PlaygroundRefusal("too_large")));
      block.scrollIntoView({ block: "start" });
    }

    function drawRandomTree() {
      const chosen = (/** @type {string} */ name) =>
        find(block, `[data-random=${name}]`, HTMLSelectElement).value.split(" ").map(Number);
      const seed = crypto.getRandomValues(new Uint32Array(2)).join();
      session.edit(() => ({ kind: "random", plies: chosen("plies")[0], children: chosen("children"), seed }));
      // Practice starts from the top, and its button is at the bottom.
      if (style.view === "practice") session.enqueue(async () => board.element.scrollIntoView({ block: "nearest" }));
    }

    /** @param {string} format */
    function write(format) {
      // A figure is saved as it stands: at its step, or without the answers that are being practised.
      const still = { steps: { view: "pruning", step: board.stepper?.current() }, practice: { view: "tree" } }[style.view];
      const keys = format === "beamer" ? { step: null } : still;
      return engine.ask({ action: "save", yaml: session.yaml, figure: { ...figure(), ...keys }, format });
    }

    async function copyLink() {
      try {
        await navigator.clipboard.writeText(PlaygroundAddress.link(session.yaml, linkedView()));
        saveStatus.textContent = words.copied;
      } catch {
        PlaygroundAddress.write(session.yaml, linkedView());
        saveStatus.textContent = words.not_copied;
      }
    }

    file.addEventListener("input", () => session.type(file.value));
    button("undo").addEventListener("click", () => session.undo());
    button("redo").addEventListener("click", () => session.redo());
    button("random").addEventListener("click", drawRandomTree);
    button("copy").addEventListener("click", copyLink);
    for (const save of block.querySelectorAll("[data-save]")) {
      save.addEventListener("click", () => session.enqueue(() => PlaygroundSave.save(save.getAttribute("data-save") ?? "", write)));
    }
    app.addEventListener("keydown", (event) => {
      const { target } = event;
      const letter = (event.ctrlKey || event.metaKey) && PlaygroundEditor.letterOf(event);
      // A box that is being typed in has its own undo, and so has the work in a practice widget.
      const isTyping = target instanceof HTMLInputElement && target.type === "text" && target.value !== target.defaultValue;
      if ((letter !== "z" && letter !== "y") || isTyping || board.mounted.contains(/** @type {Node} */ (target))) return;
      event.preventDefault();
      if (letter === "y" || event.shiftKey) session.redo();
      else session.undo();
    });

    find(block, ".playground-still", HTMLElement).remove();
    app.hidden = false;
    session.listener.onText();
    if (!ownsAddress) return session.redraw();
    followAddress();
    addEventListener("hashchange", followAddress);
  }

  document.querySelectorAll(".playground").forEach(async (block, index) => {
    if (!(block instanceof HTMLElement)) return;
    /** @type {PlaygroundStart} */
    const start = JSON.parse(find(block, "script[data-start]", HTMLScriptElement).text);
    block.classList.add("is-busy");
    // Where the engine can't run, the still figure stays, with its note.
    const engine = await PlaygroundEngine.load(start).catch(() => block.classList.remove("is-busy"));
    if (engine) run(block, start, engine, index === 0);
  });
})();
