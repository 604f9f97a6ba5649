// Reads a condition on unknown leaves, and compares it with a recorded one.
// `tests/marking/conditions.json` holds this and the engine's `unknown/` to one reading and one rule.
/* global PracticeNumbers, PracticeText */
/* exported PracticeConditions */
"use strict";

/**
 * @typedef {object} PracticeUnknowns
 * @property {string[]} names
 * @property {boolean} isWhole
 * @property {string} given
 * @property {string[]} conditions the one that is right, and then those that slips lead to
 *
 * @typedef {number | string} PracticeOperand an unknown's index, or a number as the solver writes it
 * @typedef {PracticeOperand | {isMax: boolean, parts: PracticeAmount[]}} PracticeAmount
 * @typedef {{low: PracticeOperand, high: PracticeOperand, isStrict: boolean}} PracticeComparison
 * @typedef {PracticeComparison | {isAll: boolean, parts: PracticeCondition[]}} PracticeCondition
 */

const PracticeConditions = (() => {
  const MAX_STEPS = 3e6;
  const TOKEN = /<=|=<|>=|=>|!=|<>|==|&&|\|\||\p{L}[\p{L}\p{N}_.']*|[-+\d.][\d./]*|\S/gu;
  /** @type {Record<string, string>} */
  const SAME = { "=<": "<=", "=>": ">=", "<>": "!=", "≠": "!=", "==": "=", ";": ",", "،": ",", "、": "," };
  for (const sign of ["&", "&&", "∧"]) SAME[sign] = "and";
  for (const sign of ["|", "||", "∨"]) SAME[sign] = "or";

  /**
   * Makes `low < high` or `low ≤ high`, with its minima and maxima taken apart.
   * @type {(low: PracticeAmount, high: PracticeAmount, isStrict: boolean) => PracticeCondition}
   */
  function below(low, high, isStrict) {
    if (typeof low === "object") return { isAll: low.isMax, parts: low.parts.map((it) => below(it, high, isStrict)) };
    if (typeof high === "object") return { isAll: !high.isMax, parts: high.parts.map((it) => below(low, it, isStrict)) };
    return { low, high, isStrict };
  }

  /** @type {Record<string, (left: PracticeAmount, right: PracticeAmount) => PracticeCondition>} */
  const RELATIONS = {
    "<": (left, right) => below(left, right, true),
    "<=": (left, right) => below(left, right, false),
    ">": (left, right) => below(right, left, true),
    ">=": (left, right) => below(right, left, false),
    "=": (left, right) => ({ isAll: true, parts: [below(left, right, false), below(right, left, false)] }),
    "!=": (left, right) => ({ isAll: false, parts: [below(left, right, true), below(right, left, true)] }),
  };

  /**
   * @param {string} typed
   * @param {string[]} names
   * @param {PracticeWords} [words] the page's own for "and", "or", "always" and "never"
   * @returns {PracticeCondition | null} null where it can't be read
   */
  function parse(typed, names, words = {}) {
    let text = PracticeText.plain(typed.replace(/[≤≦⩽]/g, "<=").replace(/[≥≧⩾]/g, ">="));
    for (const word of ["and", "or", "always", "never"].filter((it) => words[it])) {
      // A word in Latin letters could be part of a name, and one in Japanese has no spaces around it.
      const own = /^\p{sc=Latin}/u.test(words[word]) ? `(?<!\\p{L})${words[word]}(?!\\p{L})` : words[word];
      text = text.replace(new RegExp(own, "giu"), ` ${word} `);
    }
    const tokens = (text.match(TOKEN) ?? []).map((token) => (Object.hasOwn(SAME, token) ? SAME[token] : token));
    const takes = (/** @type {string} */ token) => tokens[0]?.toLowerCase() === token && Boolean(tokens.shift());
    const needs = (/** @type {unknown} */ found) => {
      if (!found) throw new SyntaxError(typed);
    };
    /** @type {<T>(read: () => T, goesOn: () => unknown) => T[]} */
    const several = (read, goesOn) => [read(), ...(goesOn() ? several(read, goesOn) : [])];

    /** @returns {PracticeAmount} */
    function amount() {
      const isMax = takes("max");
      if (isMax || takes("min")) {
        needs(takes("("));
        const parts = several(amount, () => takes(","));
        needs(takes(")"));
        return { isMax, parts };
      }
      const word = tokens.shift() ?? "";
      if (names.includes(word)) return names.indexOf(word);
      const index = names.findIndex((name) => name.toLowerCase() === word.toLowerCase());
      const number = /\d/.test(word) && PracticeNumbers.number(word, "en");
      needs(index >= 0 || number);
      return index >= 0 ? index : String(number);
    }

    /** @returns {PracticeCondition} */
    function single() {
      const isAll = takes("always");
      if (isAll || takes("never")) return { isAll, parts: [] };
      if (takes("(")) {
        const inside = alternatives();
        needs(takes(")"));
        return inside;
      }
      const parts = [];
      for (let left = amount(); Object.hasOwn(RELATIONS, tokens[0]); ) {
        const [relation, right] = [RELATIONS[tokens.shift() ?? ""], amount()];
        parts.push(relation(left, right));
        left = right;
      }
      needs(parts.length);
      return { isAll: true, parts };
    }

    const together = () => ({ isAll: true, parts: several(single, () => [",", "and"].filter(takes).length) });
    const alternatives = () => ({ isAll: false, parts: several(together, () => takes("or")) });
    try {
      const condition = alternatives();
      return tokens.length === 0 ? condition : null;
    } catch {
      return null;
    }
  }

  /** @type {(condition: PracticeCondition) => PracticeComparison[]} */
  const comparisons = (condition) => ("parts" in condition ? condition.parts.flatMap(comparisons) : [condition]);

  /**
   * Writes a condition so that the order of its parts doesn't show.
   * @type {(condition: PracticeCondition) => string}
   */
  function outline(condition) {
    if (!("parts" in condition)) return JSON.stringify(condition);
    const parts = condition.parts.map(outline).sort();
    return parts.length === 1 ? parts[0] : `${condition.isAll}(${parts})`;
  }

  /**
   * Returns what a condition comes to, or else a comparison that must be settled first.
   * @type {(condition: PracticeCondition, judge: (it: PracticeComparison) => boolean | undefined) => boolean | PracticeComparison}
   */
  function settle(condition, judge) {
    if (!("parts" in condition)) return judge(condition) ?? condition;
    let open;
    for (const part of condition.parts) {
      const result = settle(part, judge);
      if (result === !condition.isAll) return result;
      if (typeof result === "object") open ??= result;
    }
    return open ?? condition.isAll;
  }

  /** @type {(one: string, other: string) => number} */
  function compare(one, other) {
    const [[a, b], [c, d]] = [one, other].map(PracticeText.ratio);
    return Math.sign(Number(a * d - c * b));
  }

  /**
   * Gives each number the least and the greatest whole place that stands for it. Only order matters,
   * so a gap needs no more places than there are unknowns.
   * @type {(numbers: string[], unknowns: PracticeUnknowns) => (number: string) => number[]}
   */
  function places(numbers, { names, isWhole }) {
    const ends = (/** @type {string} */ number) => {
      const [above, under] = PracticeText.ratio(number);
      const floor = (above - (((above % under) + under) % under)) / under;
      return isWhole ? [String(floor), String(floor * under === above ? floor : floor + 1n)] : [number, number];
    };
    const marks = [...new Set(numbers.flatMap(ends))].sort(compare);
    const placeOf = new Map([[marks[0], 0]]);
    for (const [index, mark] of marks.slice(1).entries()) {
      const gap = isWhole ? Number(BigInt(mark) - BigInt(marks[index])) : Infinity;
      placeOf.set(mark, (placeOf.get(marks[index]) ?? 0) + Math.min(gap, names.length + 1));
    }
    const known = new Map(numbers.map((number) => [number, ends(number).map((end) => placeOf.get(end) ?? 0)]));
    return (number) => known.get(number) ?? [];
  }

  /**
   * Tells whether two conditions agree on all the values allowed, by splitting into cases.
   * @param {PracticeCondition} typed
   * @param {string} recorded
   * @param {PracticeUnknowns} unknowns
   * @returns {boolean | undefined} undefined where there are too many cases
   */
  function agrees(typed, recorded, unknowns) {
    const [given, known] = [unknowns.given, recorded].map((text) => parse(text, unknowns.names) ?? typed);
    if (outline(typed) === outline(known)) return true;
    const operands = [given, known, typed].flatMap(comparisons).flatMap(({ low, high }) => [low, high]);
    const place = places([...new Set(operands.filter((it) => typeof it === "string"))], unknowns);
    const zero = unknowns.names.length;
    let steps = 0;

    /** Puts a comparison as `x − y ≤ most`, where one more unknown stands for the place 0. */
    const difference = (/** @type {PracticeComparison} */ { low, high, isStrict }) => {
      const [x, from] = typeof low === "number" ? [low, 0] : [zero, place(low)[isStrict ? 0 : 1]];
      const [y, to] = typeof high === "number" ? [high, 0] : [zero, place(high)[isStrict ? 1 : 0]];
      return [x, y, to - from - Number(isStrict)];
    };

    /** @type {(limits: number[][]) => boolean | undefined} each the most that one unknown exceeds another by */
    function agreesWithin(limits) {
      const judge = (/** @type {PracticeComparison} */ it) => {
        steps += 1;
        if (typeof it.low === "string" && typeof it.high === "string") return compare(it.low, it.high) < Number(!it.isStrict);
        const [x, y, most] = difference(it);
        return limits[x][y] <= most || (limits[y][x] < -most ? false : undefined);
      };
      const results = [given, known, typed].map((condition) => settle(condition, judge));
      const open = results.find((result) => typeof result === "object");
      if (results[0] === false || !open) return results[0] === false || results[1] === results[2];
      if ((steps += zero * zero) > MAX_STEPS) return undefined;
      /** @type {(x: number, y: number, most: number) => number[][]} */
      const narrowed = (x, y, most) => limits.map((row) => row.map((old, to) => Math.min(old, row[x] + most + limits[y][to])));
      const [x, y, most] = difference(open);
      return agreesWithin(narrowed(x, y, most)) && agreesWithin(narrowed(y, x, -most - 1));
    }
    const all = Array.from({ length: zero + 1 }, (_, index) => index);
    return agreesWithin(all.map((x) => all.map((y) => (x === y ? 0 : Infinity))));
  }

  /**
   * Tells whether values are allowed, and meet the condition that is right.
   * @param {string[]} values as the solver writes numbers
   * @param {PracticeUnknowns} unknowns
   */
  function isMet(values, { names, isWhole, given, conditions }) {
    if (!values.every((value) => (isWhole ? /^-?\d+$/ : /\d/).test(value))) return false;
    const worth = (/** @type {PracticeOperand} */ operand) => (typeof operand === "number" ? values[operand] : operand);
    return [given, conditions[0]].every((text) => {
      const condition = parse(text, names);
      return condition && settle(condition, (it) => compare(worth(it.low), worth(it.high)) < Number(!it.isStrict));
    });
  }

  return { parse, agrees, isMet };
})();
