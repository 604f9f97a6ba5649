// Reads each control, slot by slot, as the text that the solver's key has.
/* global AnswerControls, PracticeNumbers, PracticeConditions, PracticeOrder */
/* exported PracticeFields */
"use strict";

/**
 * @typedef {object} PracticeField
 * @property {() => string | null} read empty while unanswered, and null where it can't be read
 * @property {() => HTMLElement} element
 * @property {(right: string) => number | undefined} [stray] the first node that is out of place
 * @property {() => boolean} [saysNone] whether the student has said that no edge is cut
 *
 * @typedef {AnswerSetting & {ask: PracticeAsk}} PracticeSetting
 * @typedef {(control: Required<AnswerControl>, slot: PracticeSlot, setting: PracticeSetting) => PracticeField} PracticeReader
 */

const PracticeFields = (() => {
  const language = document.documentElement.lang;

  /** @type {PracticeReader} */
  function box({ boxes }, { node = 0, part = 0 }) {
    const input = /** @type {HTMLInputElement[]} */ (boxes.get(node))[part];
    return { read: () => (input.disabled ? "" : PracticeNumbers.reading(input.value, language)), element: () => input };
  }

  /** @type {PracticeReader} */
  const ticks = ({ element, picked }) => ({ read: () => picked().join(" "), element: () => element });

  /** @type {PracticeReader} */
  const sequence = (control, slot, setting) => ({
    ...ticks(control, slot, setting),
    stray: (right) => control.picked().find((node, index) => String(node) !== right.split(" ")[index]),
  });

  /** @type {PracticeReader} */
  const edge = ({ picked }, { node = 0 }, { ask, tree }) => ({
    read: () => (picked().includes(node) ? "cut" : ""),
    element: () => tree.switches.get(tree.cutOver(node) ?? node) ?? tree.stage,
    saysNone: () => picked().includes(ask.options[0][0]),
  });

  /**
   * Makes the reader of a control that is judged as a whole.
   * @type {(read: (control: Required<AnswerControl>, setting: PracticeSetting) => string | null) => PracticeReader}
   */
  const whole = (read) => (control, _, setting) => ({ read: () => read(control, setting), element: () => control.element });

  const ranges = whole((control) => {
    const given = control.ranges();
    if (!given?.length) return given ? "none" : "";
    const read = [];
    for (const range of given) {
      const [from, to] = [range.from, range.to].map((end) => PracticeNumbers.number(end, language));
      if (from === null || to === null) return null;
      read.push({ ...range, from: from || "-inf", to: to || "inf" });
    }
    return PracticeNumbers.union(read) || "none";
  });

  // It reads as the known condition that the typed one agrees with, if any does.
  const condition = whole(({ entry }, { ask, words }) => {
    const unknowns = /** @type {PracticeUnknowns} */ (ask.unknowns);
    if (entry() === undefined) return "";
    const given = PracticeConditions.parse(String(entry()), unknowns.names, words);
    if (!given) return null;
    for (const [index, known] of unknowns.conditions.entries()) {
      const agrees = PracticeConditions.agrees(given, known, unknowns);
      if (agrees) return known;
      if (agrees === undefined && index === 0) return "undecided";
    }
    return "other";
  });

  const example = whole(({ boxes }, { ask }) => {
    const values = [...boxes.values()].map(([input]) => PracticeNumbers.number(input.value, language));
    if (values.includes(null)) return null;
    if (values.includes("")) return "";
    const isMet = PracticeConditions.isMet(/** @type {string[]} */ (values), /** @type {PracticeUnknowns} */ (ask.unknowns));
    return isMet ? "met" : "other";
  });

  const order = whole(({ picked }, { ask, tree }) => {
    if (picked().length < ask.options.length) return "";
    return PracticeOrder.isBest(picked(), tree.children, /** @type {PracticeOrdering} */ (ask.ordering)) ? "met" : "other";
  });

  const readers = {
    ...{ number: box, boxes: box, cells: box, windows: box, one: ticks, many: ticks, cuts: edge, unread: edge },
    ...{ sequence, path: sequence, ranges, condition, example, order },
  };

  /** @type {Record<string, (setting: PracticeSetting) => (slot: PracticeSlot) => PracticeField>} */
  const byControl = {};
  for (const [name, reader] of Object.entries(readers)) {
    byControl[name] = (setting) => {
      const control = /** @type {Required<AnswerControl>} */ (AnswerControls[setting.ask.control](setting));
      return (slot) => reader(control, slot, setting);
    };
  }
  return byControl;
})();
