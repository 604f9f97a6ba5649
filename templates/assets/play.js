// The `play` block. Every move, value and best choice is looked up in the solver's table.
/* global Widget, PlayBoard */
"use strict";

/**
 * @typedef {object} PlayTable
 * @property {string} [cells] a board's start in reading order, as `X`, `O` and `.`
 * @property {number} [columns]
 * @property {number[]} [heaps]
 * @property {"mark" | "drop" | "step" | "take" | "split" | "label"} gesture how a move is made
 * @property {number} first 0 where MAX starts, and 1 where MIN does
 * @property {number} start an index into `positions`
 * @property {number[][]} positions each is its value, how many moves the computer chooses among,
 *   and a code and a position for each move, those first. Where the game is over the count is 0,
 *   and the cells of the winning line follow.
 * @property {(string | number[] | string[][])[]} pictures each position's cells, heaps or rows of tiles
 * @property {string} movers who moves in each position, as `first` has it
 * @property {string[]} labels the moves' words, where an author wrote them
 * @property {string[]} captions the words below each position's tiles
 * @property {string[]} scores the distinct values, where they aren't just wins and draws. A position's
 *   value is then an index into these.
 */

(() => {
  const { find, fill, localise } = Widget;
  const THINKING_MS = 650;

  /**
   * @param {HTMLElement} block
   * @param {PlayTable} table
   * @param {Record<string, string>} words
   */
  function start(block, table, words) {
    const board = find(block, ".play-board", HTMLElement);
    const status = find(block, ".play-status", HTMLElement);
    const showsValues = find(block, "[name=values]", HTMLInputElement);
    const undo = find(block, "[data-action=undo]", HTMLButtonElement);
    const pause = find(block, "[data-action=pause]", HTMLButtonElement);
    const painter = PlayBoard.create(board, table, words);
    const players = [words.max, words.min];
    /** @type {{code: number, position: number}[]} */
    let history = [];
    let isPaused = false;
    let timer = 0;

    /** Who plays the side that starts, and who the other: `p` for a person and `c` for the computer. */
    const seats = () => find(block, "[name=seats]:checked", HTMLInputElement).value;
    const mover = (/** @type {number} */ ply) => Number(table.movers[history[ply - 1]?.position ?? table.start]);
    const isPerson = (/** @type {number} */ ply) => seats()[Number(mover(ply) !== table.first)] === "p";
    const player = (/** @type {number} */ ply) => players[mover(ply)];
    const outcome = (/** @type {number} */ value) => {
      if (table.scores.length > 0) return fill(words.ends, { value: `\u2066${table.scores[value]}\u2069` });
      return value === 0 ? words.draw : fill(words.wins, { player: players[value > 0 ? 0 : 1] });
    };

    function current() {
      const [value, choices, ...rest] = table.positions[history.at(-1)?.position ?? table.start];
      const moves = Array.from({ length: choices ? rest.length / 2 : 0 }, (_, index) => {
        return { code: rest[2 * index], position: rest[2 * index + 1] };
      });
      return { value, choices, moves, line: choices ? [] : rest };
    }

    function describe() {
      const { value, choices } = current();
      const [ply, last] = [history.length, history.at(-1)];
      const turn = seats() === "pp" || seats() === "cc" ? "turn" : isPerson(ply) ? "your_turn" : "computer_turn";
      const now = choices ? fill(words[turn], { player: player(ply) }) : outcome(value);
      const before = last ? fill(words.played, { player: player(ply - 1), move: painter.name(last.code) }) : "";
      status.replaceChildren(Widget.make("span", {}, before), " ", Widget.make("strong", {}, now));
    }

    function paint() {
      const { value, moves, line } = current();
      const offers = moves.map(({ code, position }) => {
        const [worth] = table.positions[position];
        const shown = showsValues.checked ? (table.scores[worth] ?? localise(worth, words.digits)) : "";
        return { code, value: shown, outcome: outcome(worth), isBest: worth === value };
      });
      painter.paint({ played: history.map(({ code }) => code), offers, line, isOpen: isPerson(history.length) });
      board.dataset.turn = "XO"[mover(history.length)];
      find(block, ".play-key", HTMLElement).hidden = !showsValues.checked;
    }

    function update() {
      window.clearTimeout(timer);
      const { choices, moves } = current();
      paint();
      describe();
      block.dataset.state = choices ? "playing" : "over";
      pause.hidden = seats() !== "cc";
      pause.textContent = isPaused ? words.resume : words.pause;
      pause.ariaDisabled = String(!choices);
      undo.ariaDisabled = String(undoneLength() < 0);
      if (choices && !isPerson(history.length) && !isPaused) {
        timer = window.setTimeout(() => play(moves[Math.floor(Math.random() * choices)]), THINKING_MS);
      }
    }

    /** @param {{code: number, position: number}} move */
    function play(move) {
      history.push(move);
      update();
    }

    /** Goes back to a person's last turn, or by one move where no person plays. */
    function undoneLength() {
      let length = history.length - 1;
      while (seats() !== "cc" && length >= 0 && !isPerson(length)) length -= 1;
      return length;
    }

    function restart() {
      [history, isPaused] = [[], false];
      update();
    }

    board.addEventListener("click", ({ target }) => {
      const code = target instanceof Element ? target.closest("button")?.dataset.move : undefined;
      const move = current().moves.find((it) => String(it.code) === code);
      if (move && isPerson(history.length)) play(move);
    });
    undo.addEventListener("click", () => {
      if (undoneLength() < 0) return;
      [history, isPaused] = [history.slice(0, undoneLength()), seats() === "cc"];
      update();
    });
    pause.addEventListener("click", () => {
      isPaused = !isPaused && current().choices > 0;
      update();
    });
    find(block, "[data-action=restart]", HTMLElement).addEventListener("click", restart);
    for (const seat of block.querySelectorAll("[name=seats]")) seat.addEventListener("change", restart);
    showsValues.addEventListener("change", paint);
    block.addEventListener("submit", (event) => event.preventDefault());
    for (const part of block.querySelectorAll("[data-scripted]")) part.removeAttribute("hidden");
    find(block, "details", HTMLElement).hidden = true;
    restart();
  }

  for (const block of document.querySelectorAll("[data-play]")) {
    if (!(block instanceof HTMLElement)) continue;
    const words = JSON.parse(find(block, "script", HTMLScriptElement).text);
    // Without its table the block stays as it reads without scripts.
    Widget.load(block.dataset.play ?? "").then(
      (table) => start(block, table, words),
      () => {},
    );
  }
})();
