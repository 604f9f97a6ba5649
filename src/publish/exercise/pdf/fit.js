// Fits each thing that is too wide or too tall for a side by itself, so that nothing else shrinks.
/* exported Fit */
"use strict";

const Fit = (() => {
  const TABLES = ":is(.text, .instructions, .model-answer) table";

  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);

  /** Tells how many times as wide as its text's column an element is. */
  function excess(/** @type {HTMLElement} */ element) {
    const column = element.closest(".text, .instructions, .model-answer") ?? document.body;
    const content = element.matches("table") ? [element] : [...element.querySelectorAll("math, math > *")];
    const boxes = content.map((part) => part.getBoundingClientRect());
    const width = Math.max(...boxes.map((box) => box.right)) - Math.min(...boxes.map((box) => box.left));
    return width / column.clientWidth;
  }

  /**
   * Gathers a formula's terms into runs that each end with a comma or a sign, between which it may wrap.
   * @param {Element} math
   */
  function gatherTerms(math) {
    const row = math.querySelector(":scope > mrow:only-child") ?? math;
    /** @type {Element | null} */
    let run = null;
    for (const term of [...row.children]) {
      run ??= row.appendChild(document.createElementNS(math.namespaceURI, "mrow"));
      run.append(term);
      if (term.matches("mo") && /^[,;=<>≤≥+−→]$/.test(term.textContent ?? "")) run = null;
    }
  }

  /**
   * Cuts a table into parts that go one below the other, each with the first column.
   * @param {HTMLTableElement} table
   * @param {number} times how many times too wide it is
   */
  function splitColumns(table, times) {
    const others = (table.rows[0]?.cells.length ?? 0) - 1;
    // A part needs room for the repeated column, and columns differ in width.
    const each = Math.max(1, Math.floor((others + 1) / (times * 1.1)) - 1);
    if (others <= each || table.querySelector("[colspan], [rowspan]")) return;
    const parts = Array.from({ length: Math.ceil(others / each) }, (_, index) => {
      const part = /** @type {HTMLTableElement} */ (table.cloneNode(true));
      const isElsewhere = (/** @type {HTMLTableCellElement} */ { cellIndex }) => cellIndex > 0 && Math.ceil(cellIndex / each) !== index + 1;
      for (const cell of [...part.rows].flatMap((row) => [...row.cells]).filter(isElsewhere)) cell.remove();
      return part;
    });
    table.replaceWith(...parts);
  }

  /**
   * Wraps wide formulas and tables, and shrinks those that are too wide even so. Each round measures
   * them all before it changes any, since a change makes the browser lay the whole class out again.
   */
  function widths() {
    const tables = all(TABLES).filter((it) => it instanceof HTMLTableElement);
    tables.map(excess).forEach((times, index) => times > 1 && splitColumns(tables[index], times));
    const wide = all(`.maths, ${TABLES}`).filter((it) => excess(it) > 1);
    // A long run between brackets is opened, so that it can wrap too. One in a fraction or a matrix can't.
    const groups = wide.flatMap((it) => [...it.querySelectorAll("mrow:not(math :not(mrow) *)")]);
    for (const group of groups.filter((it) => it.getBoundingClientRect().width > document.body.clientWidth / 2)) {
      group.replaceWith(...group.children);
    }
    for (const element of wide) element.classList.add("is-wrapped");
    wide.flatMap((it) => [...it.querySelectorAll("math")]).forEach(gatherTerms);
    wide.map(excess).forEach((times, index) => times > 1 && wide[index].style.setProperty("zoom", `${0.98 / times}`));
  }

  /**
   * Cuts a paragraph or a listing in two, at the line break or else the space after its middle.
   * @param {HTMLElement} element
   */
  function halve(element) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const gap = element.matches("pre") ? "\n" : /[\s。]/;
    let rest = Math.floor((element.textContent ?? "").length / 2);
    while (walker.nextNode()) {
      const text = walker.currentNode.textContent ?? "";
      const at = rest < text.length ? text.slice(Math.max(rest, 0)).search(gap) : -1;
      if (at >= 0 && !walker.currentNode.parentElement?.closest("math")) {
        const range = new Range();
        range.setStart(walker.currentNode, Math.max(rest, 0) + at + 1);
        range.setEnd(element, element.childNodes.length);
        const second = element.cloneNode();
        second.appendChild(range.extractContents());
        element.after(second);
        return true;
      }
      rest -= text.length;
    }
    return false;
  }

  /**
   * Splits text that is taller than `room`, and shrinks images to it.
   * @param {number} room
   */
  function heights(room) {
    for (const image of all("img")) image.style.maxHeight = `${room}px`;
    let tall;
    do tall = all("p, pre").filter((it) => it.offsetHeight > room && !it.querySelector("img"));
    while (tall.filter(halve).length > 0);
  }

  return { widths, heights };
})();
