// Brings `view: practice` and the `exercise` block to life: checking, hints and other variants.
/* global Widget, PracticeTree, PracticeFields, PracticeVerdict */
"use strict";

(() => {
  const { find, make } = Widget;

  /** @type {(within: Element, selector: string) => any} */
  const readJson = (within, selector) => JSON.parse(find(within, selector, HTMLScriptElement).text);

  /**
   * The signs that a phone's number pad lacks. They go to the box that was last typed in.
   * @param {HTMLElement} form
   */
  function wireKeys(form) {
    /** @type {HTMLInputElement | null} */
    let box = null;
    form.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "text") box = target;
    });
    for (const key of form.querySelectorAll("[data-key]")) {
      const sign = key.getAttribute("data-key") ?? "";
      // Keeps the focus in the box, and so the phone's keyboard open.
      key.addEventListener("mousedown", (event) => event.preventDefault());
      key.addEventListener("click", () => {
        if (!box?.isConnected || box.disabled) box = form.querySelector("[data-typed]:enabled");
        if (!box) return;
        const [, bound, minus, size] = /^\s*([≤≥]?)\s*([-−]?)(.*)$/.exec(box.value) ?? [];
        if (!("typed" in box.dataset)) box.setRangeText(sign, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
        else if ("≤≥".includes(sign)) box.value = (bound === sign ? "" : sign) + minus + size;
        else if (sign === "−") box.value = bound + (minus ? "" : sign) + size;
        else box.value = bound + minus + (sign === "∞" ? sign : size + sign);
        box.focus();
        box.dispatchEvent(new Event("input", { bubbles: true }));
      });
    }
  }

  /**
   * Shows `<` and `<=` as the ≤ that they are read as, and lets a long answer widen its box.
   * @param {HTMLInputElement} box
   */
  function tidy(box) {
    const tidied = box.value.replace(/^\s*(?:[<＜≤≦][=＝]?|=<)/, "≤").replace(/^\s*(?:[>＞≥≧][=＝]?|=>)/, "≥");
    if (tidied !== box.value) {
      const fromEnd = box.value.length - (box.selectionStart ?? 0);
      box.value = tidied;
      box.setSelectionRange(tidied.length - fromEnd, tidied.length - fromEnd);
    }
    box.style.setProperty("--length", String(tidied.length));
    box.classList.toggle("is-filled", tidied !== "");
  }

  /**
   * @param {HTMLFormElement} form one tree and what is asked about it
   * @param {PracticeWords} words
   */
  function startTask(form, words) {
    const blank = form.cloneNode(true);
    /** @type {PracticeTask} */
    const task = readJson(form, "script");
    const tree = new PracticeTree(task.showsTree ? find(form, ".practice-stage", HTMLElement) : make("div"), task, words);
    const places = task.asks.map((_, index) => find(form, `[data-ask="${index}"]`, HTMLElement));
    const labels = places.map((place) => find(place, ".practice-label", HTMLElement).textContent ?? "");
    const fieldsOf = task.asks.map((ask, index) => {
      return PracticeFields[ask.control]({ ask, place: places[index], label: labels[index], tree, words });
    });
    const fields = task.slots.map((slot) => fieldsOf[slot.ask](slot));
    const feedback = find(form, ".practice-feedback", HTMLElement);
    const solution = find(form, "details", HTMLDetailsElement);

    function clearMarks() {
      for (const marked of form.querySelectorAll("[data-verdict]")) {
        marked.removeAttribute("data-verdict");
        marked.removeAttribute("aria-invalid");
      }
    }

    /** @param {boolean} withHint */
    function check(withHint) {
      const finding = new PracticeVerdict(task, fields, labels, tree, words).find();
      clearMarks();
      for (const field of fields.slice(0, finding.passed)) {
        if (field.read()) field.element().dataset.verdict = "right";
      }
      const { element, kind } = finding;
      if (element) {
        element.dataset.verdict = kind;
        if (kind === "wrong" && element instanceof HTMLInputElement) element.ariaInvalid = "true";
        reveal(element);
      }
      feedback.dataset.verdict = kind;
      feedback.replaceChildren(make("p", {}, finding.message));
      if (withHint && finding.hint) feedback.append(make("p", { class: "practice-hint" }, finding.hint));
      if (withHint || kind === "right" || kind === "undecided") solution.hidden = false;
    }

    /**
     * Scrolls a wide tree sideways, and leaves the page where it is.
     * @param {HTMLElement} element
     */
    function reveal(element) {
      const scroller = tree.stage.parentElement;
      if (!scroller?.contains(element)) return;
      const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
      if (inner.left < outer.left || inner.right > outer.right) {
        scroller.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
      }
    }

    form.addEventListener("submit", (event) => {
      event.preventDefault();
      check(false);
    });
    form.addEventListener("input", (event) => {
      const { target } = event;
      const isComposing = event instanceof InputEvent && event.isComposing;
      if (target instanceof HTMLInputElement && "typed" in target.dataset && !isComposing) tidy(target);
      if (target instanceof Element) {
        target.closest("[data-verdict]")?.removeAttribute("data-verdict");
        target.removeAttribute("aria-invalid");
      }
      if (feedback.dataset.verdict === "right") feedback.replaceChildren();
    });
    form.addEventListener("compositionend", ({ target }) => {
      if (target instanceof HTMLInputElement && "typed" in target.dataset) tidy(target);
    });
    find(form, "[data-action=hint]", HTMLElement).addEventListener("click", () => check(true));
    find(form, "[data-action=clear]", HTMLElement).addEventListener("click", () => {
      const fresh = /** @type {HTMLFormElement} */ (blank);
      form.replaceWith(fresh);
      startTask(fresh, words);
      find(fresh, "[data-action=clear]", HTMLElement).focus();
    });
    wireKeys(form);
    solution.hidden = true;
    for (const part of form.querySelectorAll("[data-scripted]")) part.removeAttribute("hidden");
    if (!form.querySelector("input[type=text]")) form.querySelector(".practice-keys")?.remove();
  }

  /** @type {(within: Element, words: PracticeWords) => void} */
  function startTasks(within, words) {
    for (const form of within.querySelectorAll("form")) {
      // An open question has nothing to check.
      if (form.querySelector("script")) startTask(form, words);
    }
  }

  /**
   * @param {HTMLElement} question one that has other variants
   * @param {PracticeWords} words
   */
  function offerVariants(question, words) {
    const body = find(question, ".exercise-parts", HTMLElement);
    const button = find(question, "[data-action=another]", HTMLElement);
    const counter = find(question, ".exercise-variant", HTMLElement);
    const first = body.innerHTML;
    /** @type {Promise<string[]> | undefined} */
    let others;
    let shown = 0;
    button.hidden = false;
    button.addEventListener("click", async () => {
      try {
        const variants = [first, ...(await (others ??= Widget.load(question.dataset.variants ?? "")))];
        shown = (shown + 1) % variants.length;
        body.innerHTML = variants[shown];
        startTasks(body, words);
        const [n, total] = [shown + 1, variants.length].map((it) => Widget.localise(it, words.digits));
        counter.textContent = Widget.fill(words.variant, { n, total });
        question.scrollIntoView({ block: "start" });
        find(question, ".exercise-heading", HTMLElement).focus({ preventScroll: true });
      } catch {
        others = undefined;
        counter.textContent = words.not_loaded;
      }
    });
  }

  for (const block of document.querySelectorAll("[data-practice]")) {
    /** @type {PracticeWords} */
    const words = readJson(block, "script[data-words]");
    for (const question of block.querySelectorAll("[data-variants]")) {
      if (question instanceof HTMLElement) offerVariants(question, words);
    }
    startTasks(block, words);
  }
})();
