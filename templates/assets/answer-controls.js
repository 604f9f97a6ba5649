// What a student fills in for each kind of answer, on a practice page or an online paper. Nothing here knows a key.
/* global Widget, PracticeNumbers, PracticeTree */
/* exported AnswerControls */
"use strict";

/**
 * @typedef {Record<string, string>} PracticeWords
 *
 * @typedef {object} AnswerAsk
 * @property {"number" | "one" | "many" | "sequence" | "path" | "cells" | "windows" | "ranges"
 *   | "boxes" | "cuts" | "unread" | "condition" | "example" | "order" | "text" | "essay"} control
 * @property {[index: number, label: string, name: string][]} options nodes, letters or unknowns; "none" has no name
 * @property {string[]} [columns] what stands before each of a node's boxes, where it has several
 *
 * @typedef {object} AnswerTask one tree and what is asked about it
 * @property {(number | null)[]} parents
 * @property {boolean} showsTree
 * @property {boolean} prunes
 * @property {AnswerAsk[]} asks
 *
 * @typedef {object} AnswerSetting
 * @property {AnswerAsk} ask
 * @property {HTMLElement} place where the control goes
 * @property {string} label
 * @property {PracticeTree} tree
 * @property {PracticeWords} words
 *
 * @typedef {string | string[] | Record<string, string[]>} AnswerEntry an answer as a hand-in holds it
 * @typedef {{from: string, to: string, hasFrom: boolean, hasTo: boolean}} AnswerRange its ends as typed
 *
 * @typedef {object} AnswerControl
 * @property {HTMLElement} element
 * @property {() => AnswerEntry | undefined} entry undefined while it is blank
 * @property {Map<number, HTMLInputElement[]>} [boxes] by row, where it has boxes
 * @property {() => number[]} [picked] the options or the nodes that are ticked, in order
 * @property {() => AnswerRange[] | undefined} [ranges]
 */

const AnswerControls = (() => {
  const { make } = Widget;
  const EVERY_X = "every x";
  let radioGroups = 0;

  /** @param {string} label */
  const numberBox = (label) => make("input", { ...PracticeTree.TYPED, "aria-label": label });

  /** @type {(box: HTMLInputElement) => string} */
  const typed = (box) => (box.disabled ? "" : box.value.trim());

  /** @type {(within: HTMLElement, text: string, attributes?: Record<string, string>) => HTMLInputElement} */
  function chip(within, text, attributes = {}) {
    const input = make("input", { type: "checkbox", ...attributes });
    within.append(make("label", { class: "practice-chip" }, input, make("bdi", {}, text)));
    return input;
  }

  /** @param {AnswerSetting} setting */
  function group({ place, label }) {
    return place.appendChild(make("div", { class: "practice-group", role: "group", "aria-label": label }));
  }

  /**
   * Makes a tick in either set of boxes clear the other set.
   * @type {(some: HTMLInputElement[], others: HTMLInputElement[]) => void}
   */
  function exclude(some, others) {
    for (const [boxes, rivals] of [[some, others], [others, some]]) {
      const clear = () => rivals.filter((it) => it.checked).forEach((it) => (it.disabled ? (it.checked = false) : it.click()));
      for (const box of boxes) box.addEventListener("input", () => box.checked && clear());
    }
  }

  /** @type {(setting: AnswerSetting, element: HTMLElement, picked: () => number[]) => AnswerControl} */
  function picks({ ask, tree }, element, picked) {
    const name = (/** @type {number} */ index) => ask.options.find(([it]) => it === index)?.[2] ?? tree.ids[index];
    return { element, picked, entry: () => (picked().length > 0 ? picked().map(name).filter(Boolean) : undefined) };
  }

  /** @type {(element: HTMLElement, rows: [index: number, name: string, boxes: HTMLInputElement[]][]) => AnswerControl} */
  function table(element, rows) {
    function entry() {
      const filled = rows.filter(([, , boxes]) => boxes.some(typed));
      return filled.length > 0 ? Object.fromEntries(filled.map(([, name, boxes]) => [name, boxes.map(typed)])) : undefined;
    }
    return { element, entry, boxes: new Map(rows.map(([index, , boxes]) => [index, boxes])) };
  }

  /** @type {(setting: AnswerSetting) => AnswerControl} */
  function number(setting) {
    const element = group(setting).appendChild(numberBox(setting.label));
    return { element, boxes: new Map([[0, [element]]]), entry: () => typed(element) || undefined };
  }

  /** @type {(setting: AnswerSetting) => AnswerControl} */
  function text(setting) {
    const control = number(setting);
    control.element.removeAttribute("data-typed");
    control.element.classList.add("practice-condition");
    return control;
  }

  /** @type {(setting: AnswerSetting) => AnswerControl} */
  function essay(setting) {
    const element = group(setting).appendChild(make("textarea", { rows: "8", dir: "auto", "aria-label": setting.label }));
    return { element, entry: () => (element.value.trim() ? element.value : undefined) };
  }

  /** @type {(setting: AnswerSetting, type: string) => AnswerControl} */
  function choice(setting, type) {
    const [element, { options }] = [group(setting), setting.ask];
    const name = `practice-choice-${(radioGroups += 1)}`;
    const inputs = options.map(([, label, value]) => chip(element, label, { type, name, value }));
    exclude(inputs.filter((_, at) => options[at][2]), inputs.filter((_, at) => !options[at][2]));
    return picks(setting, element, () => options.flatMap(([index], at) => (inputs[at].checked ? [index] : [])));
  }

  /**
   * Nodes that are picked one after another. A path offers only the children of its last node.
   * @type {(setting: AnswerSetting, isPath: boolean) => AnswerControl}
   */
  function sequence(setting, isPath) {
    const element = group(setting);
    const order = element.appendChild(make("input", { type: "hidden" }));
    const picked = () => order.value.split(" ").filter(Boolean).map(Number);
    const options = setting.ask.options.map(([node, text, value]) => {
      const input = chip(element, text, { value });
      const label = /** @type {HTMLElement} */ (input.parentElement);
      const rank = label.appendChild(make("span", { class: "practice-rank", "aria-hidden": "true" }));
      input.addEventListener("input", () => {
        const others = isPath ? picked().slice(0, picked().indexOf(node)) : picked().filter((it) => it !== node);
        order.value = (input.checked ? [...picked(), node] : others).join(" ");
      });
      return { node, text, label, input, rank };
    });
    function show() {
      const nodes = picked();
      for (const { node, text, label, input, rank } of options) {
        input.checked = nodes.includes(node);
        rank.textContent = input.checked ? Widget.localise(nodes.indexOf(node) + 1, setting.words.digits) : "";
        input.ariaLabel = input.checked ? `${text} (${rank.textContent})` : text;
        label.hidden = isPath && !input.checked && setting.tree.parents[node] !== (nodes.at(-1) ?? 0);
      }
    }
    element.addEventListener("input", show);
    show();
    return picks(setting, element, picked);
  }

  /** @type {(setting: AnswerSetting, letters: string[]) => AnswerControl} */
  function cells(setting, letters) {
    const element = group(setting);
    return table(element, setting.ask.options.map(([index, label, name]) => {
      const boxes = letters.map((letter) => numberBox(`${label} ${letter}`.trim()));
      const labelled = boxes.map((box, column) => make("label", {}, letters[column], box));
      element.append(make("div", { class: "practice-cell", dir: "ltr", "data-row": name }, make("b", {}, label), ...labelled));
      return [index, name, boxes];
    }));
  }

  /**
   * The switches on the tree's edges, and a box to say that there is nothing to cut.
   * @type {(setting: AnswerSetting, isPicked: (node: number) => boolean) => AnswerControl}
   */
  function edges(setting, isPicked) {
    const [element, { switches }, [[index, label]]] = [group(setting), setting.tree, setting.ask.options];
    const none = chip(element, label, { value: "" });
    exclude([none], [...switches.values()]);
    return picks(setting, element, () => (none.checked ? [index] : [...switches.keys()].filter(isPicked)));
  }

  /** @type {(setting: AnswerSetting) => AnswerControl} */
  function ranges(setting) {
    const [element, { words }] = [group(setting), setting];
    const count = element.appendChild(make("input", { type: "hidden", value: "1" }));
    const more = make("button", { type: "button" }, words.add_range);
    const list = element.appendChild(make("fieldset", { class: "practice-ranges" }, more));
    const [none, every] = [chip(element, words.no_x, { value: "" }), chip(element, words.every_x, { value: EVERY_X })];
    const boxes = new Map();
    /** @type {{ends: HTMLInputElement[], signs: HTMLSelectElement[]}[]} */
    const rows = [];
    function show() {
      while (rows.length < Number(count.value)) {
        const ends = [words.from, words.to].map(numberBox);
        const signs = [words.from, words.to].map((end) => {
          return make("select", { "aria-label": `${end}: < ≤` }, new Option("<"), new Option("≤"));
        });
        [ends[0].placeholder, ends[1].placeholder] = ["−∞", "∞"];
        more.before(make("div", { class: "practice-cell", dir: "ltr" }, ends[0], signs[0], make("i", {}, "x"), signs[1], ends[1]));
        boxes.set(rows.push({ ends, signs }) - 1, ends);
      }
      list.disabled = none.checked || every.checked;
    }
    more.addEventListener("click", () => {
      count.value = String(rows.length + 1);
      show();
      rows.at(-1)?.ends[0].focus();
    });
    exclude([none], [every]);
    element.addEventListener("input", show);
    show();

    function read() {
      if (list.disabled) return none.checked ? [] : [{ from: "", to: "", hasFrom: false, hasTo: false }];
      const filled = rows.filter(({ ends }) => ends.some(typed)).map(({ ends, signs }) => {
        return { from: typed(ends[0]), to: typed(ends[1]), hasFrom: signs[0].value === "≤", hasTo: signs[1].value === "≤" };
      });
      return filled.length > 0 ? filled : undefined;
    }
    /** @param {AnswerRange} range */
    function inequality({ from, to, hasFrom, hasTo }) {
      const ends = [from, to].map((end) => PracticeNumbers.number(end, document.documentElement.lang) ?? end);
      const [low, high] = [ends[0] === "-inf" ? "" : ends[0], ends[1] === "inf" ? "" : ends[1]];
      if (!low && !high) return EVERY_X;
      return `${low && `${low} ${hasFrom ? "≤" : "<"} `}x${high && ` ${hasTo ? "≤" : "<"} ${high}`}`;
    }
    return { element, boxes, ranges: read, entry: () => read()?.map(inequality) };
  }

  /** @type {Record<AnswerAsk["control"], (setting: AnswerSetting) => AnswerControl>} */
  const byName = {
    number,
    text,
    condition: text,
    essay,
    one: (setting) => choice(setting, "radio"),
    many: (setting) => choice(setting, "checkbox"),
    sequence: (setting) => sequence(setting, false),
    order: (setting) => sequence(setting, false),
    path: (setting) => sequence(setting, true),
    cells: (setting) => cells(setting, [""]),
    example: (setting) => cells(setting, [""]),
    windows: (setting) => cells(setting, setting.ask.columns ?? []),
    ranges,
    boxes: ({ tree }) => table(tree.stage, [...tree.boxes].map(([node, box]) => [node, tree.ids[node], [box]])),
    cuts: (setting) => edges(setting, (node) => setting.tree.cutOver(node) === node),
    unread: (setting) => edges(setting, (node) => setting.tree.children[node].length === 0 && setting.tree.cutOver(node) !== null),
  };
  return byName;
})();
