// Draws a game's position with its legal moves as buttons. It knows no rules: the table says
// where each move leads, and what stands there.
/* global Widget */
/* exported PlayBoard */
"use strict";

/**
 * @typedef {object} PlayOffer a legal move
 * @property {number} code what the table's gesture makes of the move; each painter reads its own
 * @property {string} value as shown; empty unless values were asked for
 * @property {string} outcome the value in words
 * @property {boolean} isBest
 *
 * @typedef {object} PlayView
 * @property {number[]} played the codes of the moves so far
 * @property {PlayOffer[]} offers
 * @property {number[]} line the cells of a winning line
 * @property {boolean} isOpen whether a person is to move
 *
 * @typedef {object} PlayPainter
 * @property {(view: PlayView) => void} paint
 * @property {(code: number) => string} name
 * @property {number} columns how far the up and down arrows move
 *
 * @typedef {(board: HTMLElement, table: PlayTable, words: Record<string, string>) => PlayPainter} PlayPainterMaker
 */

const PlayBoard = (() => {
  const { make, fill, localise } = Widget;
  const SPLIT_BASE = 10000;

  /**
   * A button stays focusable when it can't be played, so that the whole board can be read.
   * @param {HTMLButtonElement} button
   * @param {string} label
   * @param {PlayOffer | undefined} offer
   * @param {PlayView} view
   */
  function dress(button, label, offer, view) {
    button.textContent = offer?.value ?? "";
    button.ariaLabel = offer?.value ? `${label}: ${offer.value}, ${offer.outcome}` : label;
    button.ariaDisabled = String(!offer || !view.isOpen);
    button.classList.toggle("is-best", Boolean(offer?.value && offer.isBest));
  }

  /**
   * Follows some moves through the table, and returns the position that they lead to.
   * @param {PlayTable} table
   * @param {number[]} played
   */
  function positionAfter(table, played) {
    const follow = (/** @type {number} */ position, /** @type {number} */ code) => {
      const moves = table.positions[position].slice(2);
      return moves[moves.findIndex((it, index) => index % 2 === 0 && it === code) + 1];
    };
    return played.reduce(follow, table.start);
  }

  /** @type {(table: PlayTable, played: number[]) => unknown} */
  const pictureAfter = (table, played) => table.pictures[positionAfter(table, played)];

  /** @param {number} code */
  const makeButton = (code) => make("button", { type: "button", "data-move": String(code), tabindex: "-1" });

  /**
   * Replaces what the board holds, and keeps it reachable by keyboard.
   * @type {(board: HTMLElement, children: Element[]) => void}
   */
  function refill(board, children) {
    const hadFocus = board.contains(document.activeElement);
    board.replaceChildren(...children);
    board.tabIndex = -1;
    const first = board.querySelector("button");
    if (first) first.tabIndex = 0;
    if (hadFocus) (first ?? board).focus({ preventScroll: true });
  }

  /**
   * A move's code is its cell.
   * @type {PlayPainterMaker}
   */
  function grid(board, table, words) {
    const { cells = "", columns = 1 } = table;
    const buttons = [...cells].map((_, cell) => board.appendChild(makeButton(cell)));
    board.classList.add("play-grid");
    board.style.setProperty("--columns", String(columns));
    /** @param {number} cell */
    const name = (cell) => {
      const [row, column] = [Math.floor(cell / columns), cell % columns].map((it) => localise(it + 1, words.digits));
      return fill(words.cell, { row, column });
    };
    /** @param {PlayView} view */
    function paint(view) {
      const marks = /** @type {string} */ (pictureAfter(table, view.played));
      buttons.forEach((button, cell) => {
        const offer = view.offers.find(({ code }) => code === cell);
        dress(button, marks[cell] === "." ? name(cell) : `${name(cell)}: ${marks[cell]}`, offer, view);
        button.dataset.mark = marks[cell];
        button.classList.toggle("is-last", cell === view.played.at(-1));
        button.classList.toggle("is-line", view.line.includes(cell));
      });
    }
    return { paint, name, columns };
  }

  /**
   * A person presses anywhere in a column. A move's code is the cell where the disc lands.
   * @type {PlayPainterMaker}
   */
  function drops(board, table, words) {
    const cells = grid(board, table, words);
    const buttons = [...board.querySelectorAll("button")];
    board.classList.add("play-drops");
    /** @param {EventTarget | null} target */
    function aim(target) {
      const pressed = buttons.find((button) => button === target && button.ariaDisabled === "false");
      buttons.forEach((button, cell) => button.classList.toggle("is-aimed", pressed?.dataset.move === String(cell)));
    }
    board.addEventListener("pointerover", ({ target }) => aim(target));
    board.addEventListener("focusin", ({ target }) => aim(target));
    board.addEventListener("pointerleave", () => aim(null));
    /** @param {PlayView} view */
    function paint(view) {
      cells.paint(view);
      buttons.forEach((button, cell) => {
        const offer = view.offers.find(({ code }) => code % cells.columns === cell % cells.columns);
        button.dataset.move = String(offer?.code ?? -1);
        button.ariaDisabled = String(!offer || !view.isOpen);
      });
      aim(null);
    }
    return { ...cells, paint };
  }

  /**
   * A person presses a pawn, and then where it goes. A move's code is that cell, plus the pawn's
   * times the number of cells.
   * @type {PlayPainterMaker}
   */
  function steps(board, table, words) {
    const cells = grid(board, table, words);
    const buttons = [...board.querySelectorAll("button")];
    board.classList.add("play-steps");
    const from = (/** @type {number} */ code) => Math.floor(code / buttons.length);
    const to = (/** @type {number} */ code) => code % buttons.length;
    const name = (/** @type {number} */ code) => {
      return fill(words.step, { origin: cells.name(from(code)), target: cells.name(to(code)) });
    };
    /** @type {(view: PlayView, held?: number) => void} */
    function paint(view, held = -1) {
      const marks = /** @type {string} */ (pictureAfter(table, view.played));
      buttons.forEach((button, cell) => {
        const own = view.offers.filter(({ code }) => from(code) === cell);
        const step = view.offers.find(({ code }) => from(code) === held && to(code) === cell);
        const label = marks[cell] === "." ? cells.name(cell) : `${cells.name(cell)}: ${marks[cell]}`;
        // Until one is held, the pawns that have a best move show its value.
        const shown = own.find(({ isBest }) => isBest) ?? own[0];
        const pawn = shown && { ...shown, value: held < 0 && shown.isBest ? shown.value : "" };
        dress(button, step ? name(step.code) : label, step ?? pawn, view);
        Object.assign(button.dataset, { mark: marks[cell], move: String(step?.code ?? -1) });
        button.ariaPressed = pawn && view.isOpen ? String(cell === held) : null;
        button.onclick = pawn && view.isOpen ? () => paint(view, cell === held ? -1 : cell) : null;
        button.classList.toggle("is-target", Boolean(step));
        button.classList.toggle("is-last", cell === to(view.played.at(-1) ?? -1));
      });
    }
    return { paint, name, columns: cells.columns };
  }

  /**
   * A counter's button takes it and all to its right. A move's code is its heap, plus the amount
   * times the number of heaps.
   * @type {PlayPainterMaker}
   */
  function heaps(board, table, words) {
    const { heaps: start = [] } = table;
    board.classList.add("play-heaps");
    const rows = start.map((size, heap) => {
      const counters = Array.from({ length: size }, () => makeButton(-1));
      const label = fill(words.heap, { heap: localise(heap + 1, words.digits) });
      const row = make("div", { role: "group", "aria-label": label }, ...counters);
      board.append(make("span", { "aria-hidden": "true" }, make("bdi", {}, label)), row);
      return counters;
    });
    /** @param {number} code */
    const decode = (code) => [code % start.length, Math.floor(code / start.length)];
    /** @param {number} code */
    const name = (code) => {
      const [heap, amount] = decode(code);
      return fill(words.take, { heap: localise(heap + 1, words.digits), n: localise(amount, words.digits) });
    };
    /** @param {PlayView} view */
    function paint(view) {
      const sizes = /** @type {number[]} */ (pictureAfter(table, view.played));
      const [lastHeap, lastAmount] = view.played.map(decode).at(-1) ?? [-1, 0];
      rows.forEach((counters, heap) => {
        counters.forEach((button, place) => {
          const amount = sizes[heap] - place;
          const code = amount > 0 ? heap + amount * start.length : -1;
          const offer = view.offers.find((it) => it.code === code);
          dress(button, amount > 0 ? name(code) : words.taken, offer, view);
          button.dataset.move = String(code);
          button.classList.toggle("is-taken", amount <= 0);
          button.classList.toggle("is-last", heap === lastHeap && amount <= 0 && -amount < lastAmount);
        });
      });
    }
    return { paint, name, columns: 0 };
  }

  /**
   * A counter's button splits it and all to its right off the heap. A move's code is its heap, plus
   * the smaller piece times `SPLIT_BASE`.
   * @type {PlayPainterMaker}
   */
  function splits(board, table, words) {
    board.classList.add("play-heaps");
    const heapName = (/** @type {number} */ heap) => localise(heap + 1, words.digits);
    /** @param {number} code */
    const name = (code) => {
      const n = localise(Math.floor(code / SPLIT_BASE), words.digits);
      return fill(words.split, { heap: heapName(code % SPLIT_BASE), n });
    };
    /** @param {PlayView} view */
    function paint(view) {
      const rows = /** @type {number[]} */ (pictureAfter(table, view.played)).flatMap((size, heap) => {
        const label = fill(words.heap, { heap: heapName(heap) });
        const counters = Array.from({ length: size }, (_, place) => {
          const code = heap + Math.min(place, size - place) * SPLIT_BASE;
          const [button, offer] = [makeButton(code), view.offers.find((it) => it.code === code)];
          dress(button, offer ? name(code) : label, offer, view);
          return button;
        });
        const heading = make("span", { "aria-hidden": "true" }, make("bdi", {}, label));
        return [heading, make("div", { role: "group", "aria-label": label }, ...counters)];
      });
      refill(board, rows);
    }
    return { paint, name, columns: 0 };
  }

  /**
   * An author's own picture, with a button for each move. A move's code is its label's index.
   * @type {PlayPainterMaker}
   */
  function tiles(board, table) {
    board.classList.add("play-tiles");
    const name = (/** @type {number} */ code) => table.labels[code];
    /** @param {PlayView} view */
    function paint(view) {
      const position = positionAfter(table, view.played);
      const rows = /** @type {string[][]} */ (table.pictures[position]).map((row) => {
        return make("tr", {}, ...row.map((text) => make("td", {}, text)));
      });
      // The table lists the best moves first, and their places mustn't give that away.
      const buttons = [...view.offers].sort((a, b) => a.code - b.code).map((offer) => {
        const button = makeButton(offer.code);
        dress(button, name(offer.code), offer, view);
        button.replaceChildren(make("bdi", {}, name(offer.code)), " ", make("b", {}, offer.value));
        return button;
      });
      const picture = rows.length > 0 ? [make("table", {}, ...rows)] : [];
      refill(board, [...picture, make("p", { dir: "auto" }, table.captions[position]), make("div", {}, ...buttons)]);
    }
    return { paint, name, columns: 0 };
  }

  /**
   * The board is one tab stop, and the arrows move within it.
   * @type {(board: HTMLElement, columns: number) => void}
   */
  function wireArrows(board, columns) {
    const all = () => [...board.querySelectorAll("button")];
    if (all().length > 0) all()[0].tabIndex = 0;
    board.addEventListener("focusin", ({ target }) => {
      if (target === board) return;
      for (const button of all()) button.tabIndex = button === target ? 0 : -1;
    });
    board.addEventListener("keydown", (event) => {
      const buttons = all();
      const at = buttons.findIndex((button) => button === event.target);
      const row = buttons[at]?.parentElement;
      /** @param {Element[]} others */
      const nearest = (others) => others.find((other) => other.parentElement !== row);
      const [up, down] = columns
        ? [buttons[at - columns], buttons[at + columns]]
        : [nearest(buttons.slice(0, at).reverse()), nearest(buttons.slice(at))];
      const byKey = { ArrowLeft: buttons[at - 1], ArrowRight: buttons[at + 1], ArrowUp: up, ArrowDown: down };
      if (!(event.key in byKey) || event.altKey || event.metaKey) return;
      event.preventDefault();
      Reflect.get(byKey, event.key)?.focus();
    });
  }

  /** @type {PlayPainterMaker} */
  function create(board, table, words) {
    board.replaceChildren();
    const makers = { mark: grid, drop: drops, step: steps, take: heaps, split: splits, label: tiles };
    const painter = makers[table.gesture](board, table, words);
    wireArrows(board, painter.columns);
    return painter;
  }

  return { create };
})();
