// Tells a student the first thing that is wrong, or else what is still to do. Nothing here searches.
/* global Widget, PracticeMatch, PracticeScore */
/* exported PracticeVerdict */
"use strict";

/**
 * @typedef {object} PracticeCriteria
 * @property {PracticeUnknowns} [unknowns]
 * @property {PracticeOrdering} [ordering]
 * @property {PracticeBackedUp[]} [followThrough] by node
 * @property {number} [pruned] how many leaves are, where a list of those read is scored by them
 *
 * @typedef {AnswerAsk & PracticeCriteria} PracticeAsk
 *
 * @typedef {object} PracticeSlot one thing to get right
 * @property {number} ask
 * @property {number} [node]
 * @property {number} [part] the column, where a node has several boxes
 * @property {string[]} right any of these
 * @property {number} hint an index into the task's hints
 * @property {[answer: string, key: string][]} [traps] wrong answers that have words of their own
 * @property {string} [note] why the second right text is right too
 * @property {boolean} [isDropped] whether a beam drops the node
 *
 * @typedef {Record<number, string[]>} PracticeDifferences the texts of each slot in which they aren't the right ones
 *
 * @typedef {object} PracticeKey
 * @property {PracticeAsk[]} asks
 * @property {PracticeSlot[]} slots in search order
 * @property {string[]} hints
 * @property {Record<number, number>} cutHints for each node, the hint for a cut that it doesn't make
 * @property {{reached: number[], pruned: number[]} | null} spareCuts the key to cuts that no ask is about
 * @property {{name: string, answers: PracticeDifferences}[]} slips
 * @property {PracticeDifferences | null} unpruned the answers of a student who never cuts
 *
 * @typedef {Omit<AnswerTask, "asks"> & PracticeKey} PracticeTask
 *
 * @typedef {object} PracticeFinding
 * @property {"right" | "unfinished" | "undecided" | "wrong"} kind
 * @property {number} passed how many slots are right before one isn't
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
    this.score = new PracticeScore(task, fields);
  }

  /** @returns {PracticeFinding} */
  find() {
    const { task, fields, tree, words, score } = this;
    const passed = [...score.states, ""].findIndex((state) => state !== "right");
    const falseCut = task.spareCuts?.reached.find((node) => tree.cutOver(node) === node);
    if (falseCut !== undefined) return { kind: "wrong", passed, ...this.falseCut(falseCut) };

    const fault = score.states.indexOf("wrong");
    if (fault >= 0) {
      const found = this.fault(fault);
      const message = this.join(found.message, score.states.includes("follows") ? words.follows : "");
      return { kind: "wrong", passed, ...found, message };
    }
    const notes = task.slots.flatMap(({ note, right }, index) => (note && score.matches(index, right.slice(1)) ? [note] : []));
    const open = score.states.findIndex((state) => state === "unfinished" || state === "undecided");
    // An untouched tree is a blank, even where the search cuts nothing.
    const hasBoxes = task.asks.some((ask) => ask.control === "boxes");
    const untouched = task.slots.findIndex((slot, index) => fields[index].saysNone && !hasBoxes && score.isBlank(slot.ask));
    const next = open < 0 ? untouched : open;
    const missedCut = next < 0 && this.missedCut();
    if (missedCut) return { kind: "wrong", passed, ...missedCut };
    if (next < 0) return { kind: "right", passed, message: this.join(words.right, ...notes), hint: "" };
    if (score.states[next] === "undecided") return { kind: "undecided", passed, ...this.at(next), message: words.undecided };

    // A student who hasn't got as far as a cut isn't told where it is.
    const [hasPlace, { hint, element }] = [!score.isEdge(next), this.at(next)];
    const message = this.say(hasPlace && task.slots[next].node !== undefined ? "next_node" : "next", next);
    return { kind: "unfinished", passed, hint, element: hasPlace ? element : undefined, message: this.join(message, ...notes) };
  }

  /**
   * Says what is wrong in a slot.
   * @param {number} index
   */
  fault(index) {
    const { task, tree, words, score } = this;
    const [slot, answer] = [task.slots[index], score.given[index]];
    const plain = (/** @type {string} */ message) => ({ ...this.at(index), message });
    if (answer === null) return plain(score.control(index) === "condition" ? words.unreadable_condition : words.unreadable);
    if (slot.isDropped) return plain(this.say("dropped", index));
    const trap = slot.traps?.find(([known]) => PracticeMatch.accepts(known, answer));
    if (trap) return plain(this.say(trap[1], index));

    const size = (/** @type {string} */ reading) => reading.replace(/^[<>]=/, "");
    const node = this.fields[index].stray?.(slot.right[0]) ?? slot.node;
    let found = plain(this.say(node === undefined ? "wrong" : "wrong_node", index, node));
    if (answer === "cut") found = this.falseCut(tree.cutOver(node ?? 0) ?? 0);
    else if (score.isEdge(index) || (slot.right[0] === "" && task.prunes)) found = plain(this.say("unreached", index));
    else if (slot.node !== undefined && PracticeMatch.accepts(size(slot.right[0]), size(answer))) found = plain(this.say("wrong_sign", index));
    return { ...found, message: this.join(found.message, this.slip(index)) };
  }

  /** @param {number} node one that the search reaches, and whose edge the student has cut */
  falseCut(node) {
    const { task, tree, words } = this;
    return {
      message: Widget.fill(words.reached, { node: tree.names[node] }),
      hint: task.hints[task.cutHints[task.parents[node] ?? 0]] ?? "",
      element: /** @type {HTMLElement} */ (tree.switches.get(node)),
    };
  }

  /** Finds what is missing from cuts that aren't asked for, if the student has made any. */
  missedCut() {
    const { task, tree, words } = this;
    const { reached = [], pruned = [] } = task.spareCuts ?? {};
    const isCut = (/** @type {number} */ leaf) => tree.cutOver(leaf) !== null;
    let node = pruned.find((leaf) => !isCut(leaf));
    if (node === undefined || !pruned.some(isCut)) return undefined;
    while (!reached.includes(task.parents[node] ?? 0)) node = task.parents[node] ?? 0;
    return { message: Widget.fill(words.unreached, { node: tree.names[node] }), hint: "", element: tree.switches.get(node) };
  }

  /** @param {number} index */
  at(index) {
    return { hint: this.task.hints[this.task.slots[index].hint], element: this.fields[index].element() };
  }

  /** @type {(key: string, index: number, node?: number) => string} */
  say(key, index, node = this.task.slots[index].node) {
    const { ask } = this.task.slots[index];
    const name = this.tree.names[node ?? 0] ?? this.task.asks[ask].options.find(([it]) => it === node)?.[1];
    const text = Widget.fill(this.words[key], { ask: this.labels[ask], node: name });
    // A node's name alone would send the student to the tree.
    const isBelowTree = !this.score.isEdge(index) && this.score.control(index) !== "boxes";
    return isBelowTree && node !== undefined ? `${this.labels[ask]}: ${text}` : text;
  }

  /** @param {string[]} sentences */
  join(...sentences) {
    return sentences.filter(Boolean).join(" ");
  }

  /**
   * Names a known slip if it accounts for all that was entered, and some of that is wrong. An edge that is
   * left uncut counts as an answer only where the fault is in the cuts. What comes of never cutting is no slip.
   * @param {number} fault
   */
  slip(fault) {
    const { task, score } = this;
    // An empty answer, or "none", is what too many mistakes have in common to be evidence of one.
    const hasSubstance = (/** @type {number} */ index) => {
      const none = task.asks[task.slots[index].ask].options.find(([, , name]) => !name)?.[0];
      return !["", "none", `${none}`].includes(score.given[index] ?? "");
    };
    const isEvidence = (/** @type {PracticeSlot} */ { ask }, /** @type {number} */ index) => {
      return score.states[index] === "wrong" && score.slotsOf(ask).some(hasSubstance);
    };
    const counts = (/** @type {number} */ index) => score.given[index] !== "" || (score.isEdge(fault) && score.isEdge(index));
    const explains = (/** @type {PracticeDifferences} */ answers) => {
      return task.slots.every(({ right }, index) => !counts(index) || score.matches(index, answers[index] ?? right));
    };
    if (task.unpruned && explains(task.unpruned)) return "";
    const slip = task.slips.find(({ answers }) => explains(answers));
    return slip && task.slots.some(isEvidence) ? Widget.fill(this.words.slip, { slip: slip.name }) : "";
  }
}
