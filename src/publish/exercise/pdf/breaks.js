// Chooses where one paper breaks into sides. It measures the paper as one long column, and changes nothing.
/* exported Breaks */
"use strict";

/**
 * @typedef {object} Block something that stays on one side
 * @property {Element} element
 * @property {number} top where it starts, with whatever starts with it
 * @property {number} bottom
 * @property {number[]} wholes the bottoms of the question and the part that start with it
 *
 * @typedef {object} Side
 * @property {Block[]} repeated what an earlier side has too, so that this one can be read alone
 * @property {Block[]} blocks
 */

const Breaks = (() => {
  /** These stay on one side if a side can hold them. */
  const WHOLE = ".question, .part";
  /** A key's notes may follow on the next side, which halves the sides of a short key. */
  const NOTES = ".reasoning, .notes";
  const UNBREAKABLE = "figure, p, pre, tr, h1, h2, h3, h4, .lead, .short, .box, .cells > *";
  /** These head what follows them, so they never end a side. */
  const HEADINGS = "h1, h2, h3, h4, .question > .text, .lead, .ask > p, tr:first-child:has(th)";
  /** A tree goes with its first ask too, where a side can hold both. */
  const LEADING = `${HEADINGS}, figure`;
  /** These stand again above whatever continues them on a later side. */
  const TITLES = ".question > h2, .ask > p, tr:first-child:has(th)";
  const REMINDERS = ".part > :is(.lead, figure)";
  /** This allows for the margins of a block that is repeated, or that starts or ends a side. */
  const MARGIN = 8;

  /** @type {(element: Element, room: number) => Block[]} */
  function blocksOf(element, room) {
    const { top, bottom, height } = element.getBoundingClientRect();
    const hasOwnText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== "");
    const isLarge = height > room / 3 && !hasOwnText && !element.matches(UNBREAKABLE);
    const inner = isLarge || element.matches(`${WHOLE}, .asks`) ? within(element, room) : [];
    if (inner.length === 0) return [{ element, top, bottom, wholes: [] }];
    const last = inner.findLast((block) => !block.element.closest(NOTES));
    if (last && element.matches(WHOLE)) inner[0].wholes.push(last.bottom);
    inner[0].top = top;
    return inner;
  }

  /** @type {(parent: Element, room: number) => Block[]} */
  function within(parent, room) {
    const shown = [...parent.children].filter((child) => child.checkVisibility());
    return shown.flatMap((child) => blocksOf(child, room));
  }

  /** @type {(blocks: Block[]) => number} */
  const heightOf = (blocks) => blocks.reduce((sum, { top, bottom }) => sum + bottom - top + MARGIN, MARGIN);

  /**
   * Returns the blocks to repeat above one that starts a side. The tree is left out where it would
   * leave no room, and above the key's notes, which don't need it.
   * @type {(blocks: Block[], index: number, room: number) => Block[]}
   */
  function repeatedAbove(blocks, index, room) {
    const { element } = blocks[index];
    const above = blocks.slice(0, index).filter((it) => it.element.parentElement?.contains(element));
    const titles = above.filter((it) => it.element.matches(TITLES));
    const all = above.filter((it) => it.element.matches(`${TITLES}, ${REMINDERS}`));
    const needsTree = element.closest(".asks, .ruled") !== null;
    return needsTree && heightOf([...all, blocks[index]]) <= room ? all : titles;
  }

  /**
   * Returns how far down the paper a side should reach if it takes this block at all.
   * @type {(blocks: Block[], index: number, room: number) => number}
   */
  function reach(blocks, index, room) {
    const { top, bottom, wholes } = blocks[index];
    const bottoms = [bottom, ...wholes];
    for (let at = index; blocks[at + 1] && blocks[at].element.matches(LEADING); at += 1) bottoms.push(blocks[at + 1].bottom);
    const free = room - heightOf(repeatedAbove(blocks, index, room));
    return Math.max(bottom, ...bottoms.filter((it) => it - top <= free));
  }

  /**
   * @param {Element} body holds the paper's title and questions
   * @param {number} room the height that a side has for them
   * @returns {Side[]}
   */
  function sidesOf(body, room) {
    const blocks = within(body, room);
    /** @type {Side[]} */
    const sides = [];
    let end = -Infinity;
    blocks.forEach((block, index) => {
      const before = blocks[index - 1];
      const isBeside = before && block.top < before.top + 1;
      const isLed = before?.element.matches(LEADING);
      // Keeping things together isn't worth a side that is nearly empty, or that has only the title.
      const followsTitle = before?.element.closest("header");
      const isNearlyEmpty = end - block.top > room * 0.8;
      const first = blocks.slice(index).find(({ element }) => !element.matches(HEADINGS)) ?? block;
      const needed = isLed ? block.bottom : isNearlyEmpty || followsTitle ? first.bottom : reach(blocks, index, room);
      if (!isBeside && needed > end) {
        const repeated = repeatedAbove(blocks, index, room);
        sides.push({ repeated, blocks: [] });
        end = block.top + room - heightOf(repeated);
      }
      sides[sides.length - 1].blocks.push(block);
    });
    return sides;
  }

  return { sidesOf };
})();
