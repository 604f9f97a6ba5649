// Rebuilds each paper or key as whole sides, each with the running head and its number.
// A replaced template may lack any part but `.sheet`.
/* global Fit, Breaks */
/* exported paginate */
"use strict";

const paginate = (() => {
  const PIXELS_PER_MM = 96 / 25.4;
  /** @type {(width: number, height: number) => string} */
  const style = (width, height) => `
    html { width: ${width}px; }
    .side { contain: size layout; display: flow-root; height: ${height}px; break-inside: avoid; }
    .side + .side, .sheet + .sheet { break-before: page; }
    .side * { break-before: auto !important; }
    .side .spare-side { display: block; }
    .side-number { flex: none; direction: ltr; unicode-bidi: isolate; }
    .display:not(.is-wrapped) math { display: block math !important; }
    table.is-wrapped { overflow-wrap: anywhere; }
    .is-wrapped math, .is-wrapped math > :only-child { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: center; }`;

  /** @type {(css: string) => void} */
  const addStyle = (css) => void (document.head.appendChild(document.createElement("style")).textContent = css);

  // Layout is most of the browser's work, so each stage hides what it doesn't need.
  const unneeded = new CSSStyleSheet();
  const hide = (/** @type {string} */ selector) => unneeded.replaceSync(`@media screen { ${selector} { display: none; } }`);
  document.adoptedStyleSheets = [unneeded];
  hide("body");

  /**
   * Has the screen follow the rules for print, and returns the page's margins across and down.
   * @returns {[number, number]}
   */
  function usePrintStyles() {
    const probe = document.body.appendChild(document.createElement("div"));
    for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
      if (rule instanceof CSSMediaRule) {
        rule.media.mediaText = rule.conditionText.replace("screen", "tv").replace("print", "all");
      } else if (rule instanceof CSSPageRule && !rule.selectorText) {
        probe.style.cssText += rule.style.cssText;
      }
    }
    const { marginLeft, marginRight, marginTop, marginBottom } = getComputedStyle(probe);
    const [left, right, top, bottom] = [marginLeft, marginRight, marginTop, marginBottom].map(parseFloat);
    probe.remove();
    return [left + right, top + bottom];
  }

  /** @param {Element} sheet */
  function partsOf(sheet) {
    const head = sheet.querySelector(".running-head") ?? document.createElement("div");
    const number = (head.firstElementChild ?? head).appendChild(document.createElement("span"));
    number.className = "side-number";
    number.textContent = "00 / 00";
    if (!head.isConnected) sheet.prepend(head);
    const spare = sheet.querySelector(".spare-side");
    spare?.remove();
    return { sheet, head, spare, body: sheet.querySelector(".body") ?? sheet };
  }

  /**
   * Makes one side, with copies of the elements that its blocks stood in.
   * @param {ReturnType<typeof partsOf>} parts
   * @param {Side} side
   * @param {string} number
   */
  function build({ sheet, head }, { repeated, blocks }, number) {
    const side = document.createElement("div");
    side.className = "side";
    /** @type {Map<Node, Node>} */
    const copies = new Map([[sheet, side]]);
    /** @type {(original: Node | null) => Node} */
    const copyOf = (original) => {
      if (!original) return side;
      const copy = copies.get(original) ?? copyOf(original.parentNode).appendChild(original.cloneNode());
      return copies.set(original, copy) && copy;
    };
    /** @type {(element: Element) => Element} */
    const repeat = (element) => copyOf(element.parentNode).appendChild(/** @type {Element} */ (element.cloneNode(true)));

    for (const span of repeat(head).querySelectorAll(".side-number")) span.textContent = number;
    for (const { element } of repeated) {
      const title = repeat(element).querySelector("[data-continued]");
      if (title) title.textContent = title.getAttribute("data-continued");
    }
    for (const { element } of blocks) if (element !== head) repeat(element);
    return side;
  }

  /** @type {(number: number) => string} */
  function numeral(number) {
    const zero = (document.documentElement.dataset.zero ?? "0").codePointAt(0) ?? 0;
    return String(number).replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
  }

  /** @type {(paperWidth: number, paperHeight: number) => void} */
  return (paperWidth, paperHeight) => {
    const [across, down] = usePrintStyles();
    const height = Math.floor(paperHeight * PIXELS_PER_MM - down) - 1;
    addStyle(style(Math.floor(paperWidth * PIXELS_PER_MM - across), height));
    addStyle(`@page { size: ${paperWidth}mm ${paperHeight}mm; @bottom-center { content: none; } }`);

    const sheets = [...document.querySelectorAll(".sheet")].map(partsOf);
    hide("svg.plybook > *");
    Fit.widths();
    Fit.heights(height * 0.7);
    const breaks = sheets.map(({ head, body }) => Breaks.sidesOf(body, height - head.getBoundingClientRect().height));
    hide("body");

    sheets.forEach((parts, index) => {
      // An even number of sides starts each student on a new sheet when both sides are printed.
      const total = breaks[index].length + (breaks[index].length % 2);
      const sides = Array.from({ length: total }, (_, at) => {
        const side = build(parts, breaks[index][at] ?? { repeated: [], blocks: [] }, `${numeral(at + 1)} / ${numeral(total)}`);
        if (at === breaks[index].length && parts.spare) side.append(parts.spare);
        return side;
      });
      parts.sheet.replaceChildren(...sides);
    });
  };
})();
