// Brings one practice form to life: its controls, Check, Hint and Start over.
/* global Widget, AnswerStore, AnswerTyping, PracticeTree, PracticeFields, PracticeScore, PracticeVerdict */
/* exported PracticeForm */
"use strict";

const PracticeForm = (() => {
  const { find, make } = Widget;

  /** @type {(element: Element, state: PracticeState | null) => void} */
  function mark(element, state) {
    if (state) element.setAttribute("data-verdict", state);
    else element.removeAttribute("data-verdict");
    if (element instanceof HTMLInputElement) element.ariaInvalid = state === "wrong" ? "true" : null;
  }

  /**
   * Scrolls a wide tree sideways to an element, and leaves the page where it is.
   * @param {HTMLElement} element
   */
  function reveal(element) {
    const scroller = element.closest(".drawing");
    if (!scroller) return;
    const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
    if (inner.left < outer.left || inner.right > outer.right) {
      scroller.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
    }
  }

  /**
   * @param {HTMLFormElement} form one tree and what is asked about it
   * @param {PracticeWords} words
   */
  function start(form, words) {
    const blank = /** @type {HTMLFormElement} */ (form.cloneNode(true));
    const storeKey = AnswerStore.key(location.pathname, form.textContent ?? "");
    /** @type {PracticeTask} */
    const task = JSON.parse(find(form, "script", HTMLScriptElement).text);
    const tree = new PracticeTree(task.showsTree ? find(form, ".practice-stage", HTMLElement) : make("div"), task, words);
    const places = task.asks.map((_, index) => find(form, `[data-ask="${index}"]`, HTMLElement));
    const headings = places.map((place) => find(place, ".practice-label", HTMLElement));
    const labels = headings.map((heading) => heading.textContent ?? "");
    const fieldsOf = task.asks.map((ask, index) => {
      return PracticeFields[ask.control]({ ask, place: places[index], label: labels[index], tree, words });
    });
    const fields = task.slots.map((slot) => fieldsOf[slot.ask](slot));
    const feedback = find(form, ".practice-feedback", HTMLElement);
    const solution = find(form, "details", HTMLDetailsElement);
    /** @type {HTMLElement | undefined} */
    let pointedAt;

    /** Takes back what was said of more than one entry, which any change may make untrue. */
    function retract() {
      if (pointedAt) mark(pointedAt, null);
      for (const follower of form.querySelectorAll("[data-verdict=follows]")) mark(follower, null);
      for (const share of form.querySelectorAll(".practice-share")) share.remove();
      feedback.replaceChildren();
      mark(feedback, null);
    }

    /** @param {boolean} withHint */
    function check(withHint) {
      const score = new PracticeScore(task, fields);
      const { kind, message, hint, element } = new PracticeVerdict(task, fields, labels, tree, words).find();
      retract();
      for (const marked of form.querySelectorAll("[data-verdict]")) mark(marked, null);
      for (const [index, field] of fields.entries()) {
        // Several leaves may lie under one switch, which is wrong if any of them is.
        const isOpen = field.element().dataset.verdict !== "wrong";
        if (isOpen && score.given[index] !== "" && score.states[index] !== "unfinished") mark(field.element(), score.states[index]);
      }
      for (const [ask, heading] of headings.entries()) {
        const share = score.share(ask);
        const text = Widget.fill(words.earns, { n: Widget.localise(Math.floor(100 * share + 1e-9), words.digits) });
        const badge = make("data", { class: "practice-share", value: String(share) }, text);
        badge.hidden = kind !== "wrong" || score.isBlank(ask);
        heading.after(badge);
      }
      // An entry that is wrong in itself stays marked while others are changed.
      pointedAt = element?.dataset.verdict === kind ? undefined : element;
      if (element) {
        mark(element, kind);
        reveal(element);
      }
      mark(feedback, kind);
      feedback.append(make("p", {}, message));
      if (withHint && hint) feedback.append(make("p", { class: "practice-hint" }, hint));
      if (withHint || kind === "right" || kind === "undecided") solution.hidden = false;
    }

    form.addEventListener("submit", (event) => {
      event.preventDefault();
      check(false);
    });
    form.addEventListener("input", ({ target }) => {
      const marked = target instanceof Element && target.closest("[data-verdict]");
      if (marked) mark(marked, null);
      retract();
    });
    find(form, "[data-action=hint]", HTMLElement).addEventListener("click", () => check(true));
    find(form, "[data-action=clear]", HTMLElement).addEventListener("click", () => {
      AnswerStore.write(storeKey, null);
      form.replaceWith(blank);
      start(blank, words);
      find(blank, "[data-action=clear]", HTMLElement).focus();
    });
    solution.hidden = true;
    for (const part of form.querySelectorAll("[data-scripted]")) part.removeAttribute("hidden");
    AnswerTyping.assist(form);
    AnswerStore.keep(form, storeKey);
  }

  return { start };
})();
