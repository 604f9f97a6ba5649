// Compares each slot with the key, and scores each ask as `plybook mark` does.
// `tests/marking/forms.json` holds this and the engine's `form/mark.rs` to one rule.
/* global PracticeMatch, PracticeNumbers, PracticeText */
/* exported PracticeScore */
"use strict";

/**
 * @typedef {object} PracticeBackedUp what it takes to back a student's own entries up through a node
 * @property {string} player
 * @property {number[]} children
 * @property {string} [leaf]
 * @property {string} [p]
 *
 * @typedef {"right" | "follows" | "unfinished" | "undecided" | "wrong"} PracticeState
 */

class PracticeScore {
  /**
   * @param {PracticeTask} task
   * @param {PracticeField[]} fields one for each slot
   */
  constructor(task, fields) {
    this.task = task;
    this.fields = fields;
    this.given = fields.map((field) => field.read());
    this.states = fields.map((_, index) => this.state(index));
  }

  /** @type {(index: number, texts: string[]) => boolean} */
  matches(index, texts) {
    return texts.some((text) => PracticeMatch.accepts(text, this.given[index]));
  }

  /** @param {number} index */
  control(index) {
    return this.task.asks[this.task.slots[index].ask].control;
  }

  /** @param {number} index */
  isEdge(index) {
    return ["cuts", "unread"].includes(this.control(index));
  }

  /** @param {number} ask */
  slotsOf(ask) {
    return this.task.slots.flatMap((slot, index) => (slot.ask === ask ? [index] : []));
  }

  /** @param {number} ask */
  isBlank(ask) {
    return this.slotsOf(ask).every((index) => this.given[index] === "" && !this.fields[index].saysNone?.());
  }

  /** @type {(index: number) => PracticeState} */
  state(index) {
    const [slot, field, given] = [this.task.slots[index], this.fields[index], this.given[index]];
    if (this.matches(index, slot.right)) return "right";
    if (this.matches(index, this.followed(slot))) return "follows";
    if (given === "undecided") return given;
    if (field.stray) return field.stray(slot.right[0]) === undefined ? "unfinished" : "wrong";
    if (given !== "") return "wrong";
    // A cut is missed once the student has gone on past it in the tree, and until then is only still to come.
    const isPast = (/** @type {string | null} */ later, /** @type {number} */ at) => {
      return at > index && later !== "" && (this.isEdge(at) || this.control(at) === "boxes");
    };
    return this.isEdge(index) && (field.saysNone?.() || this.given.some(isPast)) ? "wrong" : "unfinished";
  }

  /**
   * Lists what follows for a node from the student's own entries for its children, unless those are all equal.
   * @param {PracticeSlot} slot
   */
  followed({ ask, node = 0 }) {
    const nodes = this.task.asks[ask].followThrough;
    if (!nodes) return [];
    const entry = (/** @type {number} */ child) => this.given[this.task.slots.findIndex((it) => it.ask === ask && it.node === child)];
    const { player, children } = nodes[node];
    const values = children.map((child) => nodes[child].leaf ?? entry(child)?.replace(/^[<>]=/, "") ?? "");
    if (values.includes("") || new Set(values).size < 2) return [];
    if (player === "chance") return PracticeScore.mean(values, children.map((child) => nodes[child].p ?? "0"));
    const size = (/** @type {string} */ text) => text.replace("inf", "Infinity").split("/").map(Number).reduce((a, b) => a / b);
    const sorted = values.toSorted((a, b) => (a === b ? 0 : size(a) - size(b)));
    const [min, max, median] = [sorted[0], sorted[sorted.length - 1], sorted[(sorted.length - 1) >> 1]];
    return [Reflect.get({ min, max, median, first: values[0], last: values.at(-1) }, player) ?? max];
  }

  /**
   * Lists the weighted mean, if there is one.
   * @type {(values: string[], weights: string[]) => string[]}
   */
  static mean(values, weights) {
    const terms = values.map((value, index) => [value, weights[index]]).filter(([, weight]) => weight !== "0");
    const infinities = [...new Set(terms.map(([value]) => value).filter((value) => value.endsWith("inf")))];
    if (infinities.length > 0) return infinities.length === 1 ? infinities : [];
    let [above, below] = [0n, 1n];
    for (const [[a, b], [c, d]] of terms.map((term) => term.map(PracticeText.ratio))) {
      [above, below] = [above * b * d + a * c * below, below * b * d];
    }
    const mean = PracticeNumbers.number(`${above}/${below}`, "en");
    return mean ? [mean] : [];
  }

  /**
   * Returns the part of an ask's points that its answer earns, from 0 to 1.
   * @param {number} ask
   */
  share(ask) {
    const { slots, parents, asks } = this.task;
    const [own, { control, options, pruned }] = [this.slotsOf(ask), asks[ask]];
    if (this.isBlank(ask)) return 0;
    if (["boxes", "cells", "windows"].includes(control)) {
      const rows = new Set(own.filter((at) => slots[at].right[0] !== "" || this.given[at] !== "").map((at) => slots[at].node));
      const spoilt = new Set(own.filter((at) => !["right", "follows"].includes(this.states[at])).map((at) => slots[at].node));
      return (rows.size - spoilt.size) / rows.size;
    }
    if (control !== "many" && !this.isEdge(own[0])) return Number(this.states[own[0]] === "right");

    /** @type {(textAt: (index: number) => string | null) => string[]} */
    function members(textAt) {
      if (control === "many") return options.flatMap(([index, , name]) => (name && textAt(own[0])?.split(" ").includes(`${index}`) ? [name] : []));
      const nodes = own.filter(textAt).map((at) => slots[at].node ?? 0);
      // A cut is its node with its skipped children.
      return [...new Set(nodes.map((node) => `${control === "cuts" ? nodes.filter((it) => parents[it] === parents[node]) : node}`))];
    }
    const [right, given] = [members((at) => slots[at].right[0]), members((at) => this.given[at])];
    const shared = right.filter((it) => given.includes(it)).length;
    const [faults, size] = [right.length + given.length - 2 * shared, pruned ?? right.length];
    // To list no leaf that is read implies every pruned one, and shows nothing.
    if (pruned !== undefined && shared === 0) return 0;
    return size === 0 ? Number(faults === 0) : Math.max(0, size - faults) / size;
  }
}
