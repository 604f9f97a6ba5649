// Tells whether what a student entered stands for a right answer. `tests/marking/numbers.json` holds
// this and the engine's `form/number.rs` to one rule.
/* global PracticeText */
/* exported PracticeMatch */
"use strict";

const PracticeMatch = (() => {
  const NUMBER = /(\d+(?:[./]\d+)?)/;
  const MIN_PLACES = 2;

  /**
   * Tells whether `given` is the answer rounded or cut off at two or more decimals, and isn't 0.
   * @param {string} given
   * @param {string} answer
   */
  function approximates(given, answer) {
    const scale = 10n ** BigInt(Math.max(MIN_PLACES, given.split(".")[1]?.length ?? 0));
    const [[top, bottom], [above, below]] = [given, answer].map(PracticeText.ratio);
    const units = [(2n * above * scale + below) / (2n * below), (above * scale) / below];
    return top > 0n && units.some((it) => it * bottom === top * scale);
  }

  /**
   * Both texts are as the controls read them: the same signs and brackets, around numbers that match.
   * @param {string} right
   * @param {string | null} given
   */
  function accepts(right, given) {
    const [wanted, found] = [right.split(NUMBER), given?.split(NUMBER) ?? []];
    const matches = (/** @type {string} */ piece, /** @type {number} */ index) => {
      return piece === found[index] || (index % 2 === 1 && approximates(found[index], piece));
    };
    return wanted.length === found.length && wanted.every(matches);
  }

  return { accepts };
})();
