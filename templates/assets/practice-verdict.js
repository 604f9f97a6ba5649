// Compares a student's answers with the ones that the solver recorded. Nothing here searches.
/* global Widget, PracticeMatch */
/* exported PracticeVerdict */
"use strict";

/**
 * @typedef {Record<string, string>} PracticeWords
 *
 * @typedef {object} PracticeAsk
 * @property {"number" | "one" | "many" | "sequence" | "path" | "cells" | "windows" | "ranges"
 *   | "boxes" | "cuts" | "unread" | "condition" | "example" | "order"} control
 * @property {[node: number, label: string][]} options
 * @property {PracticeUnknowns} [unknowns]
 * @property {PracticeOrdering} [ordering]
 * @property {string[]} [columns] what stands before each of a node's boxes, where it has several
 *
 * @typedef {object} PracticeSlot one thing to get right
 * @property {number} ask
 * @property {number} [node]
 * @property {number} [part] the column, where a node has several boxes
 * @property {string[]} right any of these
 * @property {number} hint an index into the task's hints
 * @property {[answer: string, key: string][]} [traps] wrong answers that have words of their own
 *
 * @typedef {object} PracticeTask
 * @property {(number | null)[]} parents
 * @property {boolean} showsTree
 * @property {boolean} prunes
 * @property {PracticeAsk[]} asks
 * @property {PracticeSlot[]} slots in search order
 * @property {string[]} hints
 * @property {Record<number, number>} cutHints for each node, the hint for a cut that it doesn't make
 * @property {{name: string, answers: Record<number, string[]>}[]} slips by slot, where they differ
 *
 * @typedef {object} PracticeFinding
 * @property {"right" | "unfinished" | "undecided" | "wrong"} kind
 * @property {number} passed how many slots come before it
 * @property {string} message
 * @property {string} hint
 * @property {HTMLElement} [element]
 */

class PracticeVerdict {
  /**
   * @param {PracticeTask} task
   * @param {PracticeField[]} fields one for each slot
   * @param {string[]} labels one for each ask
   * @param {PracticeTree} tree
   * @param {PracticeWords} words
   */
  constructor(task, fields, labels, tree, words) {
    this.task = task;
    this.fields = fields;
    this.labels = labels;
    this.tree = tree;
    this.words = words;
    this.given = fields.map((field) => field.read());
  }

  /**
   * The first thing that is wrong or missing, in search order.
   * @returns {PracticeFinding}
   */
  find() {
    const { task, tree, words, given } = this;
    const passed = task.slots.findIndex((slot, index) => !slot.right.some((it) => PracticeMatch.accepts(it, given[index])));
    if (passed < 0) return { kind: "right", passed: given.length, message: words.right, hint: "" };

    const [slot, answer, field] = [task.slots[passed], given[passed], this.fields[passed]];
    const { control } = task.asks[slot.ask];
    const where = { passed, hint: task.hints[slot.hint], element: field.element() };
    const stray = field.stray?.(slot.right[0]);
    /** @type {(key: string, node?: number) => string} */
    const say = (key, node = stray ?? slot.node) => {
      const name = tree.names[node ?? 0] ?? task.asks[slot.ask].options.find(([it]) => it === node)?.[1];
      const text = Widget.fill(words[key], { ask: this.labels[slot.ask], node: name });
      // A node's name alone would send the student to the tree.
      return ["cells", "windows", "sequence", "path"].includes(control) && node !== undefined
        ? `${this.labels[slot.ask]}: ${text}`
        : text;
    };
    const slip = this.slip(passed);
    /** @type {(message: string) => PracticeFinding} */
    const wrong = (message) => ({ kind: "wrong", ...where, message: slip ? `${message} ${slip}` : message });

    const unreadable = control === "condition" ? words.unreadable_condition : words.unreadable;
    if (answer === null) return { kind: "wrong", ...where, message: unreadable };
    if (answer === "undecided") return { kind: "undecided", ...where, message: words.undecided };
    const cut = slot.node === undefined ? null : tree.cutOver(slot.node);
    if (cut !== null && (this.isMark(passed) ? answer === "cut" : control === "boxes" && answer === "")) {
      const hint = task.hints[task.cutHints[tree.parents[cut] ?? 0] ?? slot.hint];
      return { ...wrong(say("reached", cut)), hint, element: tree.switches.get(cut) };
    }
    // A student who hasn't got as far as a cut isn't told where it is.
    if (this.isMark(passed) && !slip && given.slice(passed).every((it) => it === "")) {
      return { kind: "unfinished", passed, hint: where.hint, message: say("next") };
    }
    if (this.isMark(passed) || (slot.right[0] === "" && task.prunes)) return wrong(say("unreached"));
    const trap = slot.traps?.find(([known]) => PracticeMatch.accepts(known, answer));
    if (trap) return { kind: "wrong", ...where, message: say(trap[1]) };
    if (answer === "" || (field.stray && stray === undefined)) {
      return { kind: "unfinished", ...where, message: say(slot.node === undefined ? "next" : "next_node") };
    }
    const size = (/** @type {string} */ reading) => reading.replace(/^[<>]=/, "");
    const hasRightSize = PracticeMatch.accepts(size(slot.right[0]), size(answer));
    if (slot.node !== undefined && hasRightSize) return wrong(say("wrong_sign"));
    return wrong(say((stray ?? slot.node) === undefined ? "wrong" : "wrong_node"));
  }

  /** @param {number} index */
  isMark(index) {
    return ["cuts", "unread"].includes(this.task.asks[this.task.slots[index].ask].control);
  }

  /**
   * Names a known slip if it accounts for all that was entered. An edge that is left uncut counts
   * as an answer only where the fault is in the cuts.
   * @param {number} fault
   */
  slip(fault) {
    const counts = (/** @type {number} */ index) => {
      return index === fault || this.given[index] !== "" || (this.isMark(fault) && this.isMark(index));
    };
    const slip = this.task.slips.find(({ answers }) => {
      return this.task.slots.every(({ right }, index) => {
        return !counts(index) || (answers[index] ?? right).some((it) => PracticeMatch.accepts(it, this.given[index]));
      });
    });
    const hasBegun = this.given.some((it) => it !== "");
    return slip && hasBegun ? Widget.fill(this.words.slip, { slip: slip.name }) : "";
  }
}
