// Brings an online paper to life: its controls, what can't be read, and the file to hand in. It knows no key.
/* global Widget, AnswerControls, AnswerStore, AnswerTyping, PracticeConditions, PracticeNumbers, PracticeTree */
"use strict";

/**
 * @typedef {object} OnlinePaper
 * @property {Record<string, string | number>} header all of a hand-in but its answers
 * @property {string} file the hand-in's name
 * @property {{task: AnswerTask, columns: string[]}[]} parts one for each form, with each ask's heading in `key.csv`
 * @property {PracticeWords} words
 *
 * @typedef {{column: string, label: string, name: string, ask: AnswerAsk, control: AnswerControl}} OnlineField
 */

(() => {
  const { fill, find, make } = Widget;
  /** A click that leaves a box has ended by then, so a message can't move what is being clicked. */
  const SETTLE_MS = 250;
  /** @type {OnlinePaper} */
  const { header, file, parts, words } = JSON.parse(find(document, "script[data-paper]", HTMLScriptElement).text);
  const language = document.documentElement.lang;
  const [kept, summary, saved] = ["[data-kept]", ".online-summary", "[data-saved]"].map((it) => find(document, it, HTMLElement));

  /**
   * Lists the boxes of an answer that can't be read.
   * @param {OnlineField} field
   */
  function unreadable({ ask, control }) {
    /** @type {(text: string) => unknown} */
    let read = (text) => PracticeNumbers.reading(text, language);
    if (["ranges", "example"].includes(ask.control)) read = (text) => PracticeNumbers.number(text, language);
    if (ask.control === "condition") read = (text) => PracticeConditions.parse(text, ask.options.map(([, , name]) => name), words);
    const boxes = ask.control === "text" ? [] : [...(control.boxes?.values() ?? [])].flat();
    return boxes.filter((box) => box.matches(":enabled") && box.value.trim() !== "" && read(box.value) === null);
  }

  /**
   * Says beside a form's answers which of them can't be read.
   * @param {HTMLFormElement} form
   * @param {OnlineField[]} fields
   */
  function review(form, fields) {
    for (const box of form.querySelectorAll("input[data-verdict]")) {
      box.removeAttribute("data-verdict");
      box.ariaInvalid = null;
    }
    const messages = fields.flatMap((field) => {
      const boxes = unreadable(field);
      for (const box of boxes) [box.dataset.verdict, box.ariaInvalid] = ["wrong", "true"];
      const advice = field.ask.control === "condition" ? words.unreadable_condition : words.unreadable;
      return boxes.length > 0 ? [`${field.label}: ${advice}`] : [];
    });
    const feedback = find(form, ".practice-feedback", HTMLElement);
    // A screen reader would say it all again.
    if (feedback.textContent !== messages.join("")) feedback.replaceChildren(...messages.map((it) => make("p", {}, it)));
  }

  /** @type {(form: HTMLFormElement, index: number) => OnlineField[]} */
  function start(form, index) {
    const { task, columns } = parts[index];
    const tree = new PracticeTree(task.showsTree ? find(form, ".practice-stage", HTMLElement) : make("div"), task, words);
    const fields = task.asks.map((ask, at) => {
      const place = find(form, `[data-ask="${at}"]`, HTMLElement);
      const label = find(place, ".practice-label", HTMLElement).textContent ?? "";
      const control = AnswerControls[ask.control]({ ask, place, label, tree, words });
      return { column: columns[at], label, name: `${form.dataset.name}: ${label}`, ask, control };
    });
    AnswerTyping.assist(form);
    // A paper in another language is the same paper.
    const paper = [header.exercise, header.fingerprint, header.variant, ...columns, form.elements.length];
    AnswerStore.keep(form, AnswerStore.key(...paper.map(String)), showKept);
    review(form, fields);
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("change", () => window.setTimeout(() => review(form, fields), SETTLE_MS));
    // While a box is being typed in, a complaint can only go.
    form.addEventListener("input", () => {
      const isKnown = fields.flatMap(unreadable).every((box) => box.dataset.verdict);
      if (isKnown) review(form, fields);
    });
    return fields;
  }

  /** @param {boolean} isKept */
  function showKept(isKept) {
    kept.hidden = false;
    kept.classList.toggle("alert-caution", !isKept);
    if (!isKept) kept.textContent = words.not_kept;
  }

  const fields = [...document.querySelectorAll("form")].flatMap(start);

  /**
   * Returns where a student goes on with an answer: at a box that can't be read, or else at its first control.
   * @param {OnlineField} field
   * @returns {HTMLElement}
   */
  function entrance(field) {
    const { element, boxes } = field.control;
    const controls = [...(boxes?.values() ?? [])].flat().concat(...element.querySelectorAll("input"));
    return unreadable(field)[0] ?? controls.find((it) => it.matches(":enabled:not([type=hidden])")) ?? element;
  }

  function summarise() {
    /** @type {(heading: string, listed: OnlineField[]) => HTMLElement[]} */
    const list = (heading, listed) => {
      const items = listed.map((field) => {
        const link = make("a", { href: "#" }, field.name);
        link.addEventListener("click", (event) => {
          event.preventDefault();
          entrance(field).focus();
        });
        return make("li", {}, link);
      });
      return items.length > 0 ? [make("p", {}, heading), make("ul", {}, ...items)] : [];
    };
    const blank = fields.filter(({ control }) => control.entry() === undefined);
    const [n, total] = [fields.length - blank.length, fields.length].map((it) => Widget.localise(it, words.digits));
    summary.replaceChildren(
      make("p", {}, fill(words.answered, { n, total })),
      ...list(words.to_mend, fields.filter((field) => unreadable(field).length > 0)),
      ...(blank.length < fields.length ? list(words.blank, blank) : []),
    );
  }

  function save() {
    const answers = Object.fromEntries(fields.map(({ column, control }) => [column, control.entry()]));
    const blob = new Blob([`${JSON.stringify({ ...header, answers }, null, 1)}\n`], { type: "application/json" });
    make("a", { href: URL.createObjectURL(blob), download: file }).click();
    saved.textContent = fill(words.saved, { file });
  }

  document.addEventListener("input", () => {
    summarise();
    if (saved.textContent && saved.textContent !== words.changed) saved.textContent = words.changed;
  });
  find(document, "[data-action=save]", HTMLElement).addEventListener("click", save);
  find(document, "[data-unscripted]", HTMLElement).hidden = true;
  for (const part of document.querySelectorAll("[data-scripted]")) part.removeAttribute("hidden");
  // Only a try shows whether the browser will keep anything.
  showKept(AnswerStore.write(AnswerStore.key(), true));
  summarise();
})();
