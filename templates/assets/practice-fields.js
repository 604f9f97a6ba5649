// The controls for each kind of answer. Each gives its answer as the text that the solver's has.
/* global Widget, PracticeNumbers, PracticeConditions, PracticeOrder, PracticeTree */
/* exported PracticeFields */
"use strict";

/**
 * @typedef {object} PracticeField
 * @property {() => string | null} read empty while unanswered, and null where it can't be read
 * @property {() => HTMLElement} element
 * @property {(right: string) => number | undefined} [stray] the first node that is out of place
 *
 * @typedef {object} PracticeSetting
 * @property {PracticeAsk} ask
 * @property {HTMLElement} place where the controls go
 * @property {string} label
 * @property {PracticeTree} tree
 * @property {PracticeWords} words
 *
 * @typedef {(slot: PracticeSlot) => PracticeField} PracticeFieldOf
 */

const PracticeFields = (() => {
  const { make } = Widget;
  const language = document.documentElement.lang;
  let radioGroups = 0;

  /** @param {string} label */
  const numberBox = (label) => make("input", { ...PracticeTree.TYPED, "aria-label": label });

  /** @type {(input: HTMLInputElement, read?: typeof PracticeNumbers.reading) => PracticeField} */
  const typed = (input, read = PracticeNumbers.reading) => ({
    read: () => (input.disabled ? "" : read(input.value, language)),
    element: () => input,
  });

  /** @type {(type: string, text: string, name?: string) => [HTMLLabelElement, HTMLInputElement]} */
  function chip(type, text, name) {
    const input = make("input", name ? { type, name } : { type });
    return [make("label", { class: "practice-chip" }, input, make("bdi", {}, text)), input];
  }

  /** @param {PracticeSetting} setting */
  function group({ place, label }) {
    return place.appendChild(make("div", { class: "practice-group", role: "group", "aria-label": label }));
  }

  /** @type {(setting: PracticeSetting, type: string) => PracticeFieldOf} */
  function choice(setting, type) {
    const element = group(setting);
    const name = `practice-choice-${(radioGroups += 1)}`;
    const options = setting.ask.options.map(([node, text]) => {
      const [label, input] = chip(type, text, name);
      element.append(label);
      return { node, input };
    });
    const read = () => options.flatMap(({ node, input }) => (input.checked ? [node] : [])).join(" ");
    return () => ({ read, element: () => element });
  }

  /**
   * Nodes that are picked one after another. A path offers only the children of its last node.
   * @type {(setting: PracticeSetting, isPath: boolean) => PracticeFieldOf}
   */
  function sequence(setting, isPath) {
    const element = group(setting);
    /** @type {number[]} */
    let picked = [];
    const options = setting.ask.options.map(([node, text]) => {
      const [label, input] = chip("checkbox", text);
      const rank = label.appendChild(make("span", { class: "practice-rank", "aria-hidden": "true" }));
      input.addEventListener("input", () => {
        const others = isPath ? picked.slice(0, picked.indexOf(node)) : picked.filter((it) => it !== node);
        picked = input.checked ? [...picked, node] : others;
        show();
      });
      element.append(label);
      return { node, text, label, input, rank };
    });
    function show() {
      for (const { node, text, label, input, rank } of options) {
        input.checked = picked.includes(node);
        rank.textContent = input.checked ? Widget.localise(picked.indexOf(node) + 1, setting.words.digits) : "";
        input.ariaLabel = input.checked ? `${text} (${rank.textContent})` : text;
        label.hidden = isPath && !input.checked && setting.tree.parents[node] !== (picked.at(-1) ?? 0);
      }
    }
    show();
    return () => ({
      read: () => picked.join(" "),
      element: () => element,
      stray: (right) => picked.find((node, index) => String(node) !== right.split(" ")[index]),
    });
  }

  /** @type {(setting: PracticeSetting, letters: string[]) => PracticeFieldOf} */
  function cells(setting, letters) {
    const element = group(setting);
    /** @type {Map<number | undefined, HTMLInputElement[]>} */
    const inputs = new Map();
    for (const [node, name] of setting.ask.options) {
      const cell = element.appendChild(make("div", { class: "practice-cell", dir: "ltr" }, make("b", {}, name)));
      const boxes = letters.map((letter) => numberBox(`${name} ${letter}`.trim()));
      cell.append(...boxes.map((box, index) => make("label", {}, letters[index], box)));
      inputs.set(node, boxes);
    }
    return (slot) => typed(/** @type {HTMLInputElement[]} */ (inputs.get(slot.node))[slot.part ?? 0]);
  }

  /** @type {(setting: PracticeSetting) => PracticeFieldOf} */
  function ranges(setting) {
    const { words } = setting;
    const element = group(setting);
    const [noneLabel, none] = chip("checkbox", words.no_x);
    const [everyLabel, every] = chip("checkbox", words.every_x);
    const list = make("fieldset", { class: "practice-ranges" });
    const more = make("button", { type: "button" }, words.add_range);
    /** @type {{from: HTMLInputElement, to: HTMLInputElement, signs: HTMLSelectElement[]}[]} */
    const rows = [];
    function addRow() {
      const [from, to] = [numberBox(words.from), numberBox(words.to)];
      [from.placeholder, to.placeholder] = ["−∞", "∞"];
      const signs = [words.from, words.to].map((end) => {
        return make("select", { "aria-label": `${end}: < ≤` }, new Option("<"), new Option("≤"));
      });
      more.before(make("div", { class: "practice-cell", dir: "ltr" }, from, signs[0], make("i", {}, "x"), signs[1], to));
      rows.push({ from, to, signs });
      return from;
    }
    list.append(more);
    element.append(list, noneLabel, everyLabel);
    addRow();
    more.addEventListener("click", () => addRow().focus());
    for (const [one, other] of [
      [none, every],
      [every, none],
    ]) {
      one.addEventListener("input", () => {
        other.checked = false;
        list.disabled = one.checked;
      });
    }
    function read() {
      if (list.disabled) return none.checked ? "none" : "(-inf inf)";
      const given = [];
      for (const row of rows) {
        const [from, to] = [row.from, row.to].map((end) => PracticeNumbers.number(end.value, language));
        const [hasFrom, hasTo] = row.signs.map((sign) => sign.value === "≤");
        if (from === null || to === null) return null;
        if (from || to) given.push({ from: from || "-inf", to: to || "inf", hasFrom, hasTo });
      }
      return PracticeNumbers.union(given);
    }
    return () => ({ read, element: () => element });
  }

  /**
   * Reads as the known condition that the typed one agrees with, if any does.
   * @type {(setting: PracticeSetting) => PracticeFieldOf}
   */
  function condition(setting) {
    const unknowns = /** @type {PracticeUnknowns} */ (setting.ask.unknowns);
    const input = group(setting).appendChild(numberBox(setting.label));
    input.removeAttribute("data-typed");
    input.classList.add("practice-condition");
    function read() {
      if (input.value.trim() === "") return "";
      const given = PracticeConditions.parse(input.value, unknowns.names, setting.words);
      if (!given) return null;
      for (const [index, known] of unknowns.conditions.entries()) {
        const agrees = PracticeConditions.agrees(given, known, unknowns);
        if (agrees) return known;
        if (agrees === undefined && index === 0) return "undecided";
      }
      return "other";
    }
    return () => ({ read, element: () => input });
  }

  /** @type {(setting: PracticeSetting) => PracticeFieldOf} */
  function example(setting) {
    const unknowns = /** @type {PracticeUnknowns} */ (setting.ask.unknowns);
    const element = group(setting);
    const boxes = unknowns.names.map((name) => {
      const box = numberBox(name);
      element.append(make("label", { class: "practice-cell", dir: "ltr" }, `${name} =`, box));
      return box;
    });
    function read() {
      const values = boxes.map((box) => PracticeNumbers.number(box.value, language));
      if (values.includes(null)) return null;
      if (values.includes("")) return "";
      return PracticeConditions.isMet(/** @type {string[]} */ (values), unknowns) ? "met" : "other";
    }
    return () => ({ read, element: () => element });
  }

  /** @type {(setting: PracticeSetting) => PracticeFieldOf} */
  function order(setting) {
    const { ask, tree } = setting;
    const sequenceOf = sequence(setting, false);
    return (slot) => {
      const { read: readPicked, element } = sequenceOf(slot);
      function read() {
        const leaves = (readPicked() ?? "").split(" ").filter(Boolean).map(Number);
        if (leaves.length < ask.options.length) return "";
        return PracticeOrder.isBest(leaves, tree.children, /** @type {PracticeOrdering} */ (ask.ordering)) ? "met" : "other";
      }
      return { read, element };
    };
  }

  /** @type {(tree: PracticeTree, isMarked: (node: number) => boolean) => PracticeFieldOf} */
  const marks =
    (tree, isMarked) =>
    ({ node = 0 }) => ({
      read: () => (isMarked(node) ? "cut" : ""),
      element: () => tree.switches.get(tree.cutOver(node) ?? node) ?? tree.stage,
    });

  /** @type {Record<PracticeAsk["control"], (setting: PracticeSetting) => PracticeFieldOf>} */
  const byControl = {
    number: (setting) => {
      const field = typed(group(setting).appendChild(numberBox(setting.label)));
      return () => field;
    },
    one: (setting) => choice(setting, "radio"),
    many: (setting) => choice(setting, "checkbox"),
    sequence: (setting) => sequence(setting, false),
    path: (setting) => sequence(setting, true),
    cells: (setting) => cells(setting, [""]),
    windows: (setting) => cells(setting, setting.ask.columns ?? []),
    ranges,
    condition,
    example,
    order,
    boxes:
      ({ tree }) =>
      ({ node = 0 }) =>
        typed(/** @type {HTMLInputElement} */ (tree.boxes.get(node))),
    cuts: ({ tree }) => marks(tree, (node) => tree.cutOver(node) === node),
    unread: ({ tree }) => marks(tree, (node) => tree.cutOver(node) !== null),
  };
  return byControl;
})();
