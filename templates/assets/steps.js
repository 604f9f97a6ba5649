// `view: steps`: the controls that move through a recorded search.
/* global Widget, StepsRecording, StepsSlides, StepsHandout */
/* exported Steps */
"use strict";

const Steps = (() => {
  const { find, fill, localise } = Widget;
  const STEP_MS = 2200;
  const CUT_MS = 4500;
  const SWIPE_PX = 48;

  /**
   * @param {HTMLElement} figure
   * @param {(step: number) => void} [onStep]
   * @returns {{ current: () => number, stop: () => void }} `stop` is for a figure that leaves the page
   */
  function start(figure, onStep) {
    const stepper = find(figure, ".stepper", HTMLElement);
    const drawing = find(figure, ".drawing", HTMLElement);
    const slider = find(stepper, "[type=range]", HTMLInputElement);
    const text = find(stepper, ".step-text", HTMLElement);
    const [back, forward, play, printer, enlarge] = ["back", "forward", "play", "print", "slides"].map((action) =>
      find(stepper, `[data-action=${action}]`, HTMLButtonElement),
    );
    /** @type {RecordedSteps & { words: Record<string, string> }} */
    const { words, ...recorded } = JSON.parse(find(stepper, "script", HTMLScriptElement).text);
    const recording = new StepsRecording(recorded);
    const paint = recording.painter(find(drawing, "svg", SVGSVGElement));
    const sentences = [words.before, ...[...figure.querySelectorAll(".step-list li")].map((item) => item.textContent)];
    let current = slider.valueAsNumber;
    /** @type {number | undefined} */
    let timer;
    let tallest = 0;

    /** @param {number} step */
    const count = (step) =>
      fill(words.count, { step: localise(step, words.digits), total: localise(recording.last, words.digits) });

    /**
     * @template {Element} Kind
     * @param {Kind} panel `.step-text`, or a copy of it
     * @param {number} step
     */
    function describe(panel, step) {
      const { node, alpha, beta } = recording.frames[step];
      const write = (/** @type {string} */ selector, /** @type {string} */ content) =>
        panel.querySelector(selector)?.replaceChildren(content);
      write(".step-count", count(step));
      write(".step-node bdi", node);
      write(".step-alpha", alpha && `α = ${alpha}`);
      write(".step-beta", beta && `β = ${beta}`);
      write(".step-sentence", sentences[step]);
      panel.classList.toggle("is-before", step === 0);
      panel.classList.toggle("is-cut", recording.frames[step].isCut);
      return panel;
    }

    const currentNode = () => drawing.querySelector(".is-current [data-node]") ?? find(drawing, "[data-node]", Element);

    /** Scrolls the tree within its frame. */
    function revealCurrentNode() {
      const [box, frame] = [currentNode().getBoundingClientRect(), drawing.getBoundingClientRect()];
      /** The tree stays still while the node is in the middle half of it. */
      const shift = (/** @type {number} */ offset, /** @type {number} */ room) => (Math.abs(offset) > room / 4 ? offset : 0);
      drawing.scrollBy(
        shift(box.x + box.width / 2 - (frame.x + frame.width / 2), frame.width),
        shift(box.y + box.height / 2 - (frame.y + frame.height / 2), frame.height),
      );
    }

    /**
     * Brings the node and its sentence into the window together. The tree is never taller than leaves room
     * for that, so the page moves once, and the buttons then stay under the finger.
     */
    function revealStep() {
      if (slides.isOn) return;
      tallest = Math.max(tallest, stepper.offsetHeight);
      figure.style.setProperty("--stepper-height", `${tallest}px`);
      revealCurrentNode();
      const ceiling = Math.max(0, document.querySelector(".masthead")?.getBoundingClientRect().bottom ?? 0);
      const overhang = stepper.getBoundingClientRect().bottom - innerHeight;
      if (overhang > 1) {
        scrollBy(0, overhang + tallest - stepper.offsetHeight);
      } else if (currentNode().getBoundingClientRect().top < ceiling) {
        scrollBy(0, Math.max(overhang, drawing.getBoundingClientRect().top - ceiling));
      }
    }

    /** @param {number} step */
    function show(step) {
      current = Math.max(0, Math.min(step, recording.last));
      paint(current);
      describe(text, current);
      slider.valueAsNumber = current;
      slider.ariaValueText = count(current);
      back.ariaDisabled = String(current === 0);
      forward.ariaDisabled = String(current === recording.last);
    }

    /**
     * @param {number} step
     * @param {boolean} playsOn whether to go on from there unasked
     */
    function goTo(step, playsOn = false) {
      show(step);
      onStep?.(current);
      revealCurrentNode();
      clearTimeout(timer);
      const isPlaying = playsOn && current < recording.last;
      const delay = recording.frames[current].isCut ? CUT_MS : STEP_MS;
      timer = isPlaying ? setTimeout(() => goTo(current + 1, true), delay) : undefined;
      play.classList.toggle("is-playing", isPlaying);
      play.title = isPlaying ? words.pause : words.play;
      play.ariaLabel = play.title;
    }

    const slides = new StepsSlides(figure, () => {
      enlarge.ariaPressed = String(slides.isOn);
      (slides.isOn ? forward : enlarge).focus({ preventScroll: true });
      revealCurrentNode();
    });
    const handout = new StepsHandout(figure, recording, (step) =>
      describe(/** @type {Element} */ (text.cloneNode(true)), step),
    );

    /**
     * Only a step that the reader takes moves the page, since they may read on while the search plays.
     * @param {number} step
     * @param {boolean} playsOn
     */
    function take(step, playsOn = false) {
      goTo(step, playsOn);
      revealStep();
    }

    /**
     * The step that a key asks for. A tree runs left to right in every language, and so do the keys.
     * @param {KeyboardEvent} event
     * @returns {number | undefined}
     */
    function stepFor({ key, target, shiftKey }) {
      const scrollsTree = target === drawing && drawing.scrollWidth > drawing.clientWidth && !slides.isOn;
      /** @type {Record<string, number>} */
      const steps = { Home: 0, End: recording.last };
      if (!scrollsTree) Object.assign(steps, { ArrowLeft: current - 1, ArrowRight: current + 1 });
      // A lecturer's clicker sends one of these pairs.
      if (slides.isOn) Object.assign(steps, { PageUp: current - 1, PageDown: current + 1, ArrowUp: current - 1, ArrowDown: current + 1 });
      if (slides.isOn && !(target instanceof HTMLButtonElement)) steps[" "] = current + (shiftKey ? -1 : 1);
      return steps[key];
    }

    figure.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Escape") slides.close();
      const step = stepFor(event);
      if (step === undefined) return;
      event.preventDefault();
      take(step);
    });
    back.addEventListener("click", () => take(current - 1));
    forward.addEventListener("click", () => take(current + 1));
    play.addEventListener("click", () => (timer ? goTo(current) : take((current % recording.last) + 1, true)));
    slider.addEventListener("input", () => goTo(slider.valueAsNumber));
    slider.addEventListener("change", revealStep);
    printer.addEventListener("click", () => handout.printAlone());
    enlarge.addEventListener("click", () => (slides.isOn ? slides.close() : slides.open()));
    // A replaced template may lack this button.
    const whole = stepper.querySelector("[data-action=whole]");
    whole?.addEventListener("click", () => {
      whole.ariaPressed = String(figure.classList.toggle("is-whole"));
      revealCurrentNode();
    });
    onSwipe(drawing, (direction) => take(current + direction));

    show(current);
    // Only now, so that a screen reader isn't told of every figure as the page loads.
    Object.assign(text, { ariaLive: "polite", ariaAtomic: "true" });
    // A click anywhere on a slide then leaves the keys working.
    figure.tabIndex = -1;
    stepper.hidden = false;
    if (current > 0) revealCurrentNode();

    const stop = () => {
      clearTimeout(timer);
      slides.close();
      handout.stop();
    };
    return { current: () => current, stop };
  }

  /**
   * A tree that is too wide keeps sideways drags for scrolling.
   * @param {HTMLElement} drawing
   * @param {(direction: number) => void} turn
   */
  function onSwipe(drawing, turn) {
    /** @type {Touch | undefined} */
    let from;
    drawing.addEventListener("touchstart", ({ touches }) => (from = touches.length === 1 ? touches[0] : undefined), { passive: true });
    drawing.addEventListener("touchend", ({ changedTouches: [to] }) => {
      if (!from || drawing.scrollWidth > drawing.clientWidth || (visualViewport?.scale ?? 1) > 1) return;
      const [across, down] = [to.screenX - from.screenX, to.screenY - from.screenY];
      if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) turn(-Math.sign(across));
    });
  }

  /**
   * Starts a lesson's figure at the step where this tab left it, in whichever language.
   * @param {HTMLElement} figure
   * @param {number} index
   */
  function resume(figure, index) {
    const slider = find(figure, ".stepper [type=range]", HTMLInputElement);
    const lesson = location.pathname.replace(`/${document.documentElement.lang}/`, "/");
    // A figure that has been edited since starts afresh.
    const key = `plybook-step:${lesson} ${index} ${slider.defaultValue} ${slider.max}`;
    withStorage((storage) => (slider.value = storage.getItem(key) ?? slider.value));
    start(figure, (step) => withStorage((storage) => storage.setItem(key, String(step))));
  }

  /** @param {(storage: Storage) => void} use */
  function withStorage(use) {
    try {
      use(sessionStorage);
    } catch {
      // A browser may refuse storage, and the figure works without it.
    }
  }

  [...document.querySelectorAll("figure")].filter((figure) => figure.classList.contains("view-steps")).forEach(resume);
  return { start };
})();
