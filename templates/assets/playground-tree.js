// The drawing as a control: one node is selected, by pointer or by arrow keys. The engine does all the editing.
/* global Widget, PlaygroundPatch */
/* exported PlaygroundTree */
"use strict";

/**
 * @typedef {object} PlaygroundNode
 * @property {string} id its `data-node`
 * @property {string} name the same as the reader sees it
 * @property {number[]} path the position of a child at each level
 * @property {number} siblings itself included
 * @property {Record<string, string>} keys the text of each key that it may have. A leaf has a `value`.
 */

/** @typedef {PlaygroundNode & { group: Element }} PlaygroundDrawnNode */

class PlaygroundTree {
  /** A finger needn't land on a node, only this near to it. */
  static REACH_PX = 36;
  static #count = 0;

  /** @type {PlaygroundDrawnNode[]} level by level, from the left */
  nodes = [];
  /** @type {number[]} */
  path = [];
  #prefix = `playground:tree-${PlaygroundTree.#count++}`;

  /**
   * @param {HTMLElement} stage
   * @param {() => void} onSelect
   */
  constructor(stage, onSelect) {
    this.stage = stage;
    this.frame = /** @type {HTMLElement} */ (stage.parentElement);
    this.onSelect = onSelect;
    // An edit may replace any part of the drawing, so the focus rests on the element around it.
    this.element = Widget.find(stage, ".playground-tree", HTMLElement);
    this.ring = Widget.find(stage, ".playground-ring", HTMLElement);
  }

  /** The node at the path or, where that has gone, the nearest one above it. */
  get selected() {
    return this.nodes.findLast(({ path }) => path.every((index, level) => index === this.path[level])) ?? this.nodes.at(0);
  }

  /**
   * @param {string} markup the drawing
   * @param {PlaygroundNode[]} nodes none where the tree can't be edited
   * @param {(node: PlaygroundDrawnNode) => string} describe
   */
  show(markup, nodes, describe) {
    const fresh = Object.assign(Widget.make("div"), { innerHTML: markup });
    const svg = Widget.find(fresh, "svg", SVGSVGElement);
    const byId = new Map(nodes.map((node) => [node.id, node]));
    const drawnIn = (/** @type {Element} */ drawing) =>
      [...drawing.querySelectorAll("[data-node]")].flatMap((group) => {
        const node = byId.get(group.getAttribute("data-node") ?? "");
        return node ? [{ ...node, group }] : [];
      });
    const isEditable = nodes.length > 0;
    this.element.setAttribute("role", isEditable ? "tree" : "group");
    this.element.setAttribute("aria-label", svg.getAttribute("aria-label") ?? "");
    this.element.removeAttribute("aria-activedescendant");
    this.ring.hidden = !isEditable;
    if (isEditable) this.#markAsTree(svg, drawnIn(svg), describe);
    PlaygroundPatch.children(this.element, fresh);
    this.nodes = drawnIn(this.element);
    this.select(this.selected);
  }

  /**
   * Turns a picture into the items of a tree, for a screen reader.
   * @param {SVGSVGElement} svg
   * @param {PlaygroundDrawnNode[]} nodes
   * @param {(node: PlaygroundDrawnNode) => string} describe
   */
  #markAsTree(svg, nodes, describe) {
    svg.setAttribute("role", "none");
    svg.removeAttribute("aria-label");
    svg.querySelector("desc")?.remove();
    for (const node of nodes) {
      const { path, siblings, group } = node;
      group.id = `${this.#prefix}-${path.join("-")}`;
      group.setAttribute("role", "treeitem");
      const about = { label: describe(node), level: path.length + 1, posinset: (path.at(-1) ?? 0) + 1, setsize: siblings };
      for (const [name, value] of Object.entries(about)) group.setAttribute(`aria-${name}`, String(value));
    }
  }

  /** @param {PlaygroundDrawnNode | undefined} node */
  select(node) {
    if (!node) return;
    this.path = node.path;
    this.element.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    node.group.setAttribute("aria-selected", "true");
    this.element.setAttribute("aria-activedescendant", node.group.id);
    this.#moveRing(node.group);
    this.onSelect();
  }

  /**
   * Rings a node, and scrolls a wide tree sideways to it.
   * @param {Element} group
   */
  #moveRing(group) {
    const [box, stage, frame] = [group.children[0], this.stage, this.frame].map((it) => it.getBoundingClientRect());
    const share = (/** @type {number} */ length, /** @type {number} */ whole) => `${(100 * length) / whole}%`;
    Object.assign(this.ring.style, {
      left: share(box.x - stage.x, stage.width),
      top: share(box.y - stage.y, stage.height),
      width: share(box.width, stage.width),
      height: share(box.height, stage.height),
    });
    if (box.left < frame.left || box.right > frame.right) {
      this.frame.scrollLeft += (box.left + box.right - frame.left - frame.right) / 2;
    }
  }

  /** @param {MouseEvent} event */
  nodeAt({ target, clientX, clientY }) {
    const distances = this.nodes.map(({ group }) => {
      if (target instanceof Node && group.contains(target)) return -1;
      const { left, right, top, bottom } = group.getBoundingClientRect();
      return Math.hypot(Math.max(left - clientX, clientX - right, 0), Math.max(top - clientY, clientY - bottom, 0));
    });
    const least = Math.min(PlaygroundTree.REACH_PX, ...distances);
    return this.nodes.find((_, index) => distances[index] === least);
  }

  /**
   * The node that a key leads to. A tree runs left to right in every language, and so do the keys.
   * @param {string} key
   */
  nodeFor(key) {
    const here = this.selected;
    if (!here) return undefined;
    const level = this.nodes.filter(({ path }) => path.length === here.path.length);
    const index = level.indexOf(here);
    /** @type {Record<string, PlaygroundDrawnNode | undefined>} */
    const targets = {
      ArrowLeft: level[index - 1],
      ArrowRight: level[index + 1],
      ArrowUp: this.nodes.find(({ path }) => path.join() === here.path.slice(0, -1).join()),
      ArrowDown: this.#childrenOf(here)[0],
      Home: level[0],
      End: level.at(-1),
    };
    return key in targets ? (targets[key] ?? here) : undefined;
  }

  /** The first leaf to the right of the selected one, at any depth. */
  nextLeaf() {
    /** @type {(node: PlaygroundDrawnNode) => PlaygroundDrawnNode[]} */
    const leavesOf = (node) => ("value" in node.keys ? [node] : this.#childrenOf(node).flatMap(leavesOf));
    const [leaves, here] = [leavesOf(this.nodes[0]), this.selected];
    return leaves.at(leaves.findIndex((leaf) => leaf === here) + 1);
  }

  /** @param {PlaygroundNode} parent */
  #childrenOf({ path: above }) {
    return this.nodes.filter(({ path }) => path.length === above.length + 1 && above.every((it, level) => it === path[level]));
  }
}
