// Starts each `view: practice` and `exercise` block on the page, and offers a question's other variants.
/* global Widget, AnswerStore, PracticeForm */
"use strict";

(() => {
  const { find } = Widget;

  /** @type {(within: Element, words: PracticeWords) => void} */
  function startForms(within, words) {
    for (const form of within.querySelectorAll("form")) {
      // An open question has nothing to check.
      if (form.querySelector("script")) PracticeForm.start(form, words);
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
    const [first, address] = [body.innerHTML, question.dataset.variants ?? ""];
    const storeKey = AnswerStore.key(location.pathname, address);
    /** @type {Promise<string[]> | undefined} */
    let others;
    let shown = 0;

    /** @param {number} index */
    async function show(index) {
      try {
        const variants = [first, ...(await (others ??= Widget.load(address)))];
        shown = index % variants.length;
        body.innerHTML = variants[shown];
        startForms(body, words);
        AnswerStore.write(storeKey, shown);
        const [n, total] = [shown + 1, variants.length].map((it) => Widget.localise(it, words.digits));
        counter.textContent = Widget.fill(words.variant, { n, total });
      } catch {
        others = undefined;
        counter.textContent = words.not_loaded;
      }
    }

    button.hidden = false;
    button.addEventListener("click", async () => {
      await show(shown + 1);
      question.scrollIntoView({ block: "start" });
      find(question, ".exercise-heading", HTMLElement).focus({ preventScroll: true });
    });
    const kept = AnswerStore.read(storeKey);
    if (kept > 0) show(kept);
  }

  for (const block of document.querySelectorAll("[data-practice]")) {
    /** @type {PracticeWords} */
    const words = JSON.parse(find(block, "script[data-words]", HTMLScriptElement).text);
    for (const question of block.querySelectorAll("[data-variants]")) {
      if (question instanceof HTMLElement) offerVariants(question, words);
    }
    startForms(block, words);
  }
})();
