// Reads what a student types, exactly, into the form in which the solver writes it:
// `3`, `-0.25`, `1/3`, `inf`, `<=2`. `tests/marking/numbers.json` holds this and the engine's
// `form/typed.rs` to one reading.
/* global PracticeText */
/* exported PracticeNumbers */
"use strict";

const PracticeNumbers = (() => {
  /** @typedef {[above: bigint, below: bigint]} Ratio */

  /** The solver holds no more than this above or below the line. */
  const LARGEST = 2n ** 63n - 1n;

  /**
   * @param {string} text
   * @param {string} language
   * @returns {Ratio | null}
   */
  function decimal(text, language) {
    const thousands = /\P{Nd}/u.exec((1e6).toLocaleString(language))?.[0];
    // `12,333` could as well be a rounding of 37/3, so it isn't guessed at, while `12,500` is a round number.
    if (/^[1-9]\d{0,2}([.,])\d(?!00)\d\d$/.exec(text)?.[1] === (thousands ?? "")) return null;
    const groups = { ",": /^[1-9]\d{0,2}(,\d{3})+(?=\.|$)/, ".": /^[1-9]\d{0,2}(\.\d{3})+(?=,|$)/ };
    const ungrouped = [/^[1-9]\d{0,2}( \d{3})+(?=[.,]|$)/, Reflect.get(groups, thousands ?? "") ?? /^$/].reduce(
      (rest, grouped) => rest.replace(grouped, (/** @type {string} */ whole) => whole.replace(/\D/g, "")),
      text,
    );
    const parts = /^(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:e([-+]?0*\d{1,3}))?$/.exec(ungrouped);
    if (!parts) return null;
    const [, whole, fraction = "", exponent = "0"] = parts;
    const power = BigInt(Number(exponent) - fraction.length);
    return power < 0n ? [BigInt(whole + fraction), 10n ** -power] : [BigInt(whole + fraction) * 10n ** power, 1n];
  }

  /**
   * @param {string} text a decimal, a fraction, or a whole number and a fraction
   * @param {string} language
   * @returns {Ratio | null}
   */
  function magnitude(text, language) {
    const mixed = /^(\d+) (\d{1,2})\/(\d+)$/.exec(text);
    if (mixed) {
      const [whole, above, below] = mixed.slice(1).map(BigInt);
      return above < below ? [whole * below + above, below] : null;
    }
    const [top, bottom = [1n, 1n], extra] = text.split("/").map((part) => decimal(part.trim(), language));
    if (!top || !bottom || bottom[0] === 0n || extra !== undefined) return null;
    return [top[0] * bottom[1], top[1] * bottom[0]];
  }

  /**
   * Writes a finite decimal where there is one, and else a fraction in lowest terms.
   * @param {Ratio} ratio
   */
  function write([above, below]) {
    let [divisor, rest] = [above, below];
    while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
    [above, below] = [above / divisor, below / divisor];
    if (above > LARGEST || below > LARGEST) return null;
    const places = below.toString(2).length;
    const scale = 10n ** BigInt(places);
    if (scale % below !== 0n) return `${above}/${below}`;
    const digits = String((above * scale) / below).padStart(places + 1, "0");
    return `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, "");
  }

  /**
   * @param {string} typed
   * @param {string} language
   * @returns {string | null} empty for nothing or a dash, and null where it can't be read
   */
  function number(typed, language) {
    const [, sign, size] = /^([-+]?) ?(.*)$/s.exec(PracticeText.plain(typed).toLowerCase()) ?? [];
    if (size === "") return "";
    const minus = sign === "-" ? "-" : "";
    if (/^(∞|[.,]?inf|infinity)$/.test(size)) return `${minus}inf`;
    const exact = magnitude(size, language);
    const written = exact && write(exact);
    return written && (written === "0" ? written : minus + written);
  }

  /**
   * Reads a number that may be a bound. `<` stands for ≤, which keyboards lack.
   * @param {string} typed
   * @param {string} language
   */
  function reading(typed, language) {
    const [, relation, rest] = /^(=[<>]|[<>]?=?)(.*)$/s.exec(PracticeText.plain(typed)) ?? [];
    const sign = relation.replace("=", "");
    const size = number(rest, language);
    if (!sign) return size;
    return size ? `${sign}=${size}` : null;
  }

  /** @param {string} text as `number` returns it */
  function approximate(text) {
    const [above, below = 1] = text.replace("inf", "Infinity").split("/").map(Number);
    return above / below;
  }

  /**
   * The union of ranges, sorted and merged: `(-inf 2) [4 4]`. A range that holds no number adds nothing.
   * @param {{from: string, to: string, hasFrom: boolean, hasTo: boolean}[]} ranges
   */
  function union(ranges) {
    /** @type {(a: string, b: string) => number} */
    const compare = (a, b) => (a === b ? 0 : approximate(a) - approximate(b));
    /** @type {typeof ranges} */
    const merged = [];
    const filled = ranges.filter(({ from, to, hasFrom, hasTo }) => compare(from, to) < 0 || (from === to && hasFrom && hasTo));
    const sorted = filled.sort((a, b) => compare(a.from, b.from) || Number(b.hasFrom) - Number(a.hasFrom));
    for (const range of sorted) {
      const last = merged.at(-1);
      const gap = last ? compare(range.from, last.to) : 1;
      if (!last || gap > 0 || (gap === 0 && !last.hasTo && !range.hasFrom)) merged.push({ ...range });
      else if (range.to === last.to) last.hasTo ||= range.hasTo;
      else if (compare(range.to, last.to) > 0) Object.assign(last, { to: range.to, hasTo: range.hasTo });
    }
    const written = merged.map(({ from, to, hasFrom, hasTo }) => {
      return `${hasFrom && from !== "-inf" ? "[" : "("}${from} ${to}${hasTo && to !== "inf" ? "]" : ")"}`;
    });
    return written.join(" ");
  }

  return { number, reading, union };
})();
