// Small comforts on every page. Each lesson reads whole without them.
"use strict";

(() => {
  /**
   * A tree that has to scroll opens on the node that it starts with, and the keyboard can reach a formula that has to.
   * @param {ParentNode} within
   */
  function prepareScrolling(within) {
    for (const drawing of within.querySelectorAll(".drawing[data-start]")) {
      const name = CSS.escape(drawing.getAttribute("data-start") ?? "");
      const start = drawing.querySelector(".is-current [data-node]") ?? drawing.querySelector(`[data-node="${name}"]`);
      const [box, frame] = [start?.getBoundingClientRect(), drawing.getBoundingClientRect()];
      if (box) drawing.scrollLeft += box.x + box.width / 2 - (frame.x + frame.width / 2);
    }
    for (const formula of within.querySelectorAll(".maths > math")) {
      if (formula.scrollWidth > formula.clientWidth + 1) formula.setAttribute("tabindex", "0");
    }
  }

  /**
   * Finds the heading of the section being read.
   * @param {Element[]} headings
   */
  function current(headings) {
    // A link to one of the last sections can't bring its heading to the top of the window.
    const reach = (/** @type {Element} */ heading) => innerHeight / (heading.matches(":target") ? 1 : 3);
    const isPassed = (/** @type {Element} */ heading) => {
      const { top, height } = heading.getBoundingClientRect();
      return height > 0 && top < reach(heading) && (scrollY > 0 || heading.matches(":target"));
    };
    return headings.findLast(isPassed);
  }

  /** Marks the section being read in the list of this page's headings. */
  function followHeadings() {
    const links = [...document.querySelectorAll(".on-this-page a")];
    const headings = links.map((link) => document.getElementById(link.getAttribute("href")?.slice(1) ?? ""));
    const mark = () => {
      const heading = current(headings.filter((heading) => heading !== null));
      links.forEach((link, index) => (link.ariaCurrent = headings[index] === heading ? "location" : null));
    };
    addEventListener("scroll", mark, { passive: true });
    mark();
  }

  /** Leads the other languages' links to the same section, whose anchor is the same in each. */
  function keepPlace() {
    const headings = [...document.querySelectorAll("main :is(h2, h3, h4)[id]:not(details *)")];
    // An address such as `#yaml=…` holds a page's state, and no place in it.
    const hash = location.hash.includes("=") ? location.hash : encodeURIComponent(current(headings)?.id ?? "");
    for (const link of document.querySelectorAll(".languages a")) {
      if (link instanceof HTMLAnchorElement) link.href = link.href.split("#")[0] + hash.replace(/^#?(?=.)/, "#");
    }
  }

  // By then each figure's own script has drawn its first step.
  addEventListener("DOMContentLoaded", () => prepareScrolling(document));
  for (const fold of document.querySelectorAll("details")) {
    fold.addEventListener("toggle", () => prepareScrolling(fold), { once: true });
  }
  followHeadings();
  for (const event of ["beforetoggle", "click"]) document.querySelector(".languages")?.addEventListener(event, keepPlace);

  // On a narrow screen the list of lessons covers the heading that it has just gone to.
  const lessons = document.querySelector("nav.course");
  lessons?.addEventListener("click", ({ target }) => {
    const isLink = target instanceof Element && target.closest("a");
    if (isLink && lessons instanceof HTMLElement && lessons.popover) lessons.togglePopover(false);
  });
})();
