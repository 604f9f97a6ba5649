// Editing on the drawing: the keys, the box over a leaf, and the controls of the selected node.
/* global Widget, PlaygroundFields, PlaygroundTree */
/* exported PlaygroundEditor */
"use strict";

class PlaygroundEditor {
  /** @type {Record<string, object>} the engine's change for each `data-change` */
  static CHANGES = {
    add: { change: "add_child" },
    duplicate: { change: "duplicate" },
    remove: { change: "remove" },
    left: { change: "move", by: -1 },
    right: { change: "move", by: 1 },
    lower: { change: "nudge", by: -1 },
    raise: { change: "nudge", by: 1 },
  };
  /** @type {Record<string, string>} */
  static KEYS = { "+": "add", Insert: "add", d: "duplicate", Delete: "remove", Backspace: "remove" };
  /** @type {Record<string, string>} */
  static SHIFTED_KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "raise", ArrowDown: "lower" };

  /**
   * @param {HTMLElement} element
   * @param {Record<string, string>} words
   * @param {(edit: () => object, onMade?: (path: number[]) => void) => void} edit an edit is worked out only
   *   when its turn comes, so that quick presses build on each other
   */
  constructor(element, words, edit) {
    const { find } = Widget;
    this.element = element;
    this.words = words;
    this.edit = edit;
    this.tree = new PlaygroundTree(find(element, ".playground-stage", HTMLElement), () => this.#showSelected());
    this.panel = find(element, ".playground-node", HTMLElement);
    this.cell = find(element, ".playground-cell", HTMLInputElement);
    this.player = find(this.panel, "[data-field=player]", HTMLSelectElement);
    this.fields = new PlaygroundFields(this.panel, (key, text) => this.#set(key, text));
    this.buttons = [...this.panel.querySelectorAll("button")];
    for (const button of this.buttons) button.addEventListener("click", () => this.#change(button.dataset.change ?? ""));
    find(element, "[data-action=write-out]", HTMLElement).addEventListener("click", () => {
      this.tree.element.focus({ preventScroll: true });
      edit(() => ({ kind: "write_out" }));
    });
    this.tree.element.addEventListener("click", (event) => this.#onClick(event));
    this.tree.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.cell.addEventListener("keydown", (event) => this.#onCellKey(event));
    this.cell.addEventListener("blur", () => {
      this.#takeCell();
      this.cell.hidden = true;
    });
    this.#offerWholeTree();
  }

  /** A tree that is too wide for its frame gets a button that shrinks it to fit. */
  #offerWholeTree() {
    const button = Widget.find(this.element, ".playground-whole", HTMLButtonElement);
    const { stage, frame } = this.tree;
    button.addEventListener("click", () => {
      button.ariaPressed = String(this.element.classList.toggle("is-whole"));
      this.tree.select(this.tree.selected);
    });
    const observer = new ResizeObserver(() => {
      button.hidden = button.ariaPressed === "false" && stage.offsetWidth <= frame.offsetWidth;
    });
    [stage, frame].forEach((element) => observer.observe(element));
  }

  /**
   * The letter of a key, which on a Persian or Korean keyboard is the one in its place on a Latin one.
   * @param {KeyboardEvent} event
   */
  static letterOf({ key, code }) {
    return (/^[a-z]$/i.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();
  }

  /**
   * @param {string} markup the drawing
   * @param {PlaygroundNode[]} nodes
   * @param {[string, string][]} players the word and the name of each
   */
  show(markup, nodes, players) {
    const names = new Map(players);
    // Replacing the choices would close the list on someone who has it open.
    if ([...this.player.options].map(({ value }) => value).join() !== [...names.keys()].join()) {
      this.player.replaceChildren(...players.map(([word, name]) => new Option(name, word)));
    }
    this.tree.show(markup, nodes, ({ name, keys, group }) => {
      const unread = group.classList.contains("pruned") && this.words.unread;
      return [name, names.get(keys.player) ?? this.words.leaf, group.textContent, unread].filter(Boolean).join(", ");
    });
    this.panel.hidden = nodes.length === 0;
    Widget.find(this.element, ".playground-game", HTMLElement).hidden = nodes.length > 0;
  }

  #showSelected() {
    const { name, keys, path, siblings } = /** @type {PlaygroundNode} */ (this.tree.selected);
    const kind = "value" in keys ? this.words.leaf : this.words.node;
    Widget.find(this.panel, ".playground-name", HTMLElement).replaceChildren(`${kind} `, Widget.make("bdi", {}, name));
    this.fields.fill(keys);
    const [index, isRoot] = [path.at(-1) ?? 0, path.length === 0];
    /** @type {Record<string, boolean>} */
    const isBarred = { duplicate: isRoot, remove: isRoot, left: index === 0, right: index === siblings - 1 };
    for (const button of this.buttons) {
      const change = button.dataset.change ?? "";
      button.ariaDisabled = String(isBarred[change] ?? false);
      // Payoffs are a list, and have no next number.
      if (change === "lower" || change === "raise") button.hidden = keys.value?.includes(" ") ?? true;
    }
  }

  /** @param {string} name a key of `CHANGES` */
  #change(name) {
    /** @type {number[]} */
    let path;
    this.edit(
      () => ({ kind: "node", path: (path = this.tree.path), ...PlaygroundEditor.CHANGES[name] }),
      // The reader may have gone on to another node meanwhile.
      (next) => this.tree.path === path && (this.tree.path = next),
    );
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #set(key, text) {
    const { path } = this.tree;
    this.edit(() => ({ kind: "node", path, change: "set", key, text }));
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const node = this.tree.nodeAt(event);
    // A field that was being typed in hands its text to its own node first.
    this.tree.element.focus({ preventScroll: true });
    if (node && node === this.tree.selected) this.#openCell();
    else this.tree.select(node);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !this.tree.selected) return;
    const { KEYS, SHIFTED_KEYS, letterOf } = PlaygroundEditor;
    const change = (shiftKey && SHIFTED_KEYS[key]) || KEYS[key] || KEYS[letterOf(event)];
    const target = this.tree.nodeFor(key);
    if (change) this.#change(change);
    else if (target) this.tree.select(target);
    else if (letterOf(event) === "p") this.#nextPlayer();
    else if (/^[\p{Nd}\-−.]$/u.test(key)) this.#openCell(key);
    else if (!["Enter", " ", "F2"].includes(key)) return;
    else if (!this.#openCell()) this.player.focus();
    event.preventDefault();
  }

  /** Goes round the players up to chance. The rarer ones are in the list. */
  #nextPlayer() {
    const words = [...this.player.options].map(({ value }) => value);
    const index = words.indexOf(this.tree.selected?.keys.player ?? "");
    if (index >= 0) this.#set("player", words[index < words.indexOf("chance") ? index + 1 : 0]);
  }

  /**
   * @param {string} [typed] what the reader has begun to type
   * @returns {boolean} whether the selected node is a leaf, and so has a box
   */
  #openCell(typed) {
    const { name, keys } = /** @type {PlaygroundNode} */ (this.tree.selected);
    if (!("value" in keys)) return false;
    Object.assign(this.cell, { hidden: false, defaultValue: keys.value, value: typed ?? keys.value });
    this.cell.ariaLabel = `${name}: ${this.words.value}`;
    this.cell.focus();
    if (!typed) this.cell.select();
    return true;
  }

  #takeCell() {
    const { value, defaultValue } = this.cell;
    if (value.trim() && value !== defaultValue) this.#set("value", value);
    this.cell.defaultValue = value;
  }

  /** @param {KeyboardEvent} event */
  #onCellKey(event) {
    const { key, isComposing } = event;
    if (isComposing || !["Enter", "Escape", "ArrowUp", "ArrowDown"].includes(key)) return;
    event.preventDefault();
    if (key === "Escape") this.cell.value = this.cell.defaultValue;
    this.#takeCell();
    const next = key === "Enter" ? this.tree.nextLeaf() : undefined;
    this.tree.select(next ?? this.tree.nodeFor(key));
    if (next) this.#openCell();
    else this.tree.element.focus({ preventScroll: true });
  }
}
