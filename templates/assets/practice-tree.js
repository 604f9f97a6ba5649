// Lays real controls over a question's figure: a box in each inner node, a switch on each edge.
/* global Widget */
/* exported PracticeTree */
"use strict";

/** Nodes are known by their place among the figure's `data-node` groups. */
class PracticeTree {
  /**
   * @param {HTMLElement} stage holds the SVG, and has its size; empty where a question shows no tree
   * @param {AnswerTask} task
   * @param {PracticeWords} words
   */
  constructor(stage, task, words) {
    this.stage = stage;
    this.words = words;
    this.parents = task.parents;
    this.nodes = [...stage.querySelectorAll("[data-node]")];
    this.ids = this.nodes.map((node) => node.getAttribute("data-node") ?? "");
    /** What the reader calls each node: the root has a name in every language. */
    this.names = this.nodes.map((node, index) => node.getAttribute("data-name") ?? this.ids[index]);
    /** @type {number[][]} */
    this.children = this.parents.map(() => []);
    this.parents.forEach((parent, node) => parent === null || this.children[parent].push(node));
    /** @type {Map<number, HTMLInputElement>} */
    this.boxes = new Map();
    /** @type {Map<number, HTMLInputElement>} */
    this.switches = new Map();
    if (task.showsTree) this.addControls(0, task.prunes);
  }

  /**
   * Tab follows a search from the left: an edge, all that is below it, and then its node.
   * @param {number} node
   * @param {boolean} prunes
   */
  addControls(node, prunes) {
    if (prunes && node > 0) this.addSwitch(node);
    for (const child of this.children[node]) this.addControls(child, prunes);
    if (this.children[node].length > 0) this.addBox(node);
  }

  /** @param {number} node */
  addBox(node) {
    const { boxX, boxY, triangle } = this.anchors(node);
    const label = Widget.fill(this.words.box, { node: this.names[node] });
    const box = Widget.make("input", { ...PracticeTree.TYPED, inputmode: "decimal", "aria-label": label });
    box.classList.add("practice-box");
    box.dataset.box = this.ids[node];
    box.classList.toggle("in-triangle", triangle !== undefined);
    this.place(box, Number(boxX), Number(boxY));
    this.boxes.set(node, box);
  }

  /** @param {number} node */
  addSwitch(node) {
    const edge = Widget.find(this.group(node), ".edge", SVGPathElement);
    const label = Widget.fill(this.words.cut, { node: this.names[node] });
    const control = Widget.make("input", { type: "checkbox", class: "practice-cut", "aria-label": label });
    control.dataset.edge = this.ids[node];
    const { switchX, switchY, switchAngle } = this.anchors(node);
    this.place(control, Number(switchX), Number(switchY));
    control.style.setProperty("--angle", `${switchAngle}deg`);
    control.addEventListener("input", () => this.shade());
    this.switches.set(node, control);

    const wide = /** @type {SVGPathElement} */ (edge.cloneNode());
    wide.setAttribute("class", "practice-reach");
    edge.after(wide);
    for (const target of this.children[node].length > 0 ? [wide] : [wide, this.nodes[node]]) {
      target.classList.add("practice-target");
      target.addEventListener("click", () => control.click());
    }
  }

  /**
   * The drawing says where a node's controls go, in its own units.
   * @param {number} node
   */
  anchors(node) {
    return /** @type {SVGGElement} */ (this.nodes[node]).dataset;
  }

  /**
   * @param {HTMLElement} control
   * @param {number} x
   * @param {number} y
   */
  place(control, x, y) {
    const { width, height } = Widget.find(this.stage, "svg", SVGSVGElement).viewBox.baseVal;
    control.style.left = `${(100 * x) / width}%`;
    control.style.top = `${(100 * y) / height}%`;
    this.stage.append(control);
  }

  /**
   * What holds a node, its edge and its words.
   * @param {number} node
   */
  group(node) {
    return /** @type {Element} */ (this.nodes[node].parentNode);
  }

  /**
   * The highest node, from this one up, whose edge the student has cut.
   * @param {number} node
   * @returns {number | null}
   */
  cutOver(node) {
    const parent = this.parents[node];
    if (parent === null) return null;
    return this.cutOver(parent) ?? (this.switches.get(node)?.checked ? node : null);
  }

  /** Greys out all that lies under a cut. What was entered there comes back if the cut is undone. */
  shade() {
    for (const [node, control] of this.switches) {
      const cut = this.cutOver(node);
      this.group(node).classList.toggle("is-pruned", cut !== null);
      control.disabled = cut !== null && cut !== node;
      this.boxes.get(node)?.toggleAttribute("disabled", cut !== null);
    }
  }

  /** The attributes of any box that takes a number. */
  static TYPED = {
    type: "text",
    dir: "ltr",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "data-typed": "",
  };
}
