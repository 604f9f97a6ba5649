// Finds a query's words in a language's index. It matches substrings, since Japanese has no spaces
// and Korean and Persian join particles to their words.
/* global SearchWords */
/* exported SearchMatch */
"use strict";

/**
 * @typedef {[anchor: string, heading: string, text: string, terms: string[]]} IndexedSection `terms` are in bold.
 * @typedef {[url: string, title: string, sections: IndexedSection[]]} IndexedPage
 * @typedef {{ url: string, title: string, heading: string, text: string }} SearchHit
 */

const SearchMatch = (() => {
  const { fold, read } = SearchWords;
  const SNIPPET_LENGTH = 170;
  const SNIPPET_LEAD = 40;
  /** A query must be this much of a bold term, as "pruning" is of "alpha-beta pruning". */
  const MIN_SHARE_OF_TERM = 1 / 3;
  /** A letter with all that folds into it. */
  const LETTER = /.[\p{M}\u1160-\u11ff\uff9e\uff9f]*/gsu;

  /** @type {(text: string, word: RegExp) => boolean} */
  const has = (text, word) => text.search(word) >= 0;
  /** @type {(term: string, phrase: RegExp) => number} */
  const share = (term, phrase) => (term.match(phrase)?.[0].length ?? 0) / (term.length || 1);

  /**
   * @param {IndexedPage[]} pages
   * @returns {(query: string) => SearchHit[]} the sections that have every word: those that define it, and then the best
   */
  function searcher(pages) {
    const sections = pages.flatMap(([page, title, parts]) => {
      const foldedTitle = fold(title);
      /** @type {IndexedSection[]} */
      const listed = parts.length ? parts : [["", "", "", []]];
      return listed.map(([anchor, heading, text, terms], index) => ({
        hit: { url: anchor ? `${page}#${encodeURIComponent(anchor)}` : page, title, heading: heading || title, text },
        title: foldedTitle,
        ownHeading: fold(heading || title).trim(),
        // A page's first section answers for its title.
        heading: fold(heading) + (index === 0 ? ` ${foldedTitle}` : ""),
        text: fold(text),
        terms: terms.map((term) => fold(term).trim()),
      }));
    });
    const occurs = (/** @type {RegExp} */ word) => sections.some(({ heading, text }) => has(heading, word) || has(text, word));
    return (query) => {
      const sought = read(query, occurs);
      if (!sought) return [];
      const { words, phrase } = sought;
      /** @param {(typeof sections)[number]} section */
      const score = ({ title, heading, text }) => {
        const own = words.map((word) => (has(heading, word) ? 10 : 0) + text.split(word, 6).length - 1);
        const hasAll = own.some(Boolean) && words.every((word, index) => own[index] || has(title, word));
        const bonus = (has(heading, phrase) ? 20 : 0) + (has(text, phrase) ? 10 : 0);
        return hasAll ? own.reduce((sum, points) => sum + points, bonus) : 0;
      };
      const found = sections.map((section) => ({ section, points: score(section) })).filter(({ points }) => points > 0);
      const definition = definingSection(found.map(({ section }) => section), phrase);
      return found
        .sort((a, b) => Number(b.section === definition) - Number(a.section === definition) || b.points - a.points)
        .map(({ section }) => section.hit);
    };
  }

  /**
   * Finds the earliest section whose bold term is most nearly the phrase. A heading counts if it is just that.
   * @template {{ terms: string[], ownHeading: string }} Section
   * @param {Section[]} sections
   * @param {RegExp} phrase
   * @returns {Section | undefined}
   */
  function definingSection(sections, phrase) {
    const shares = sections.map(({ terms, ownHeading }) =>
      Math.max(Math.floor(share(ownHeading, phrase)), ...terms.map((term) => share(term, phrase))),
    );
    return sections[shares.indexOf(shares.reduce((most, next) => Math.max(most, next), MIN_SHARE_OF_TERM))];
  }

  /**
   * The text in runs, as written, cut down to the stretch around its first match.
   * @param {string} text
   * @param {string} query
   * @returns {{ text: string, isMatch: boolean }[]}
   */
  function snippet(text, query) {
    const letters = [...(text.match(LETTER) ?? [])];
    const folded = letters.map(foldLetter);
    const letterAt = folded.flatMap((letter, index) => Array(letter.length).fill(index));
    const [whole, matched] = [folded.join(""), letters.map(() => false)];
    const words = read(query, (word) => has(whole, word))?.words ?? [];
    for (const match of words.flatMap((word) => [...whole.matchAll(word)])) {
      matched.fill(true, letterAt[match.index], letterAt[match.index + match[0].length - 1] + 1);
    }
    /** Moves a cut to just after a space, if one is near. */
    const tidy = (/** @type {number} */ cut) => cut + letters.slice(cut, cut + 15).findIndex((letter) => letter.endsWith(" ")) + 1;
    const first = matched.indexOf(true);
    const start = first > SNIPPET_LEAD && letters.length > SNIPPET_LENGTH ? tidy(first - SNIPPET_LEAD) : 0;
    const end = Math.min(letters.length, tidy(start + SNIPPET_LENGTH));
    const runs = [{ text: start > 0 ? "…" : "", isMatch: false }];
    for (let index = start; index < end; index++) {
      if (runs[runs.length - 1].isMatch !== matched[index]) runs.push({ text: "", isMatch: matched[index] });
      runs[runs.length - 1].text += letters[index];
    }
    return end < letters.length ? [...runs, { text: "…", isMatch: false }] : runs;
  }

  /** @type {Map<string, string>} */
  const foldedLetters = new Map();

  /** @param {string} letter */
  function foldLetter(letter) {
    const folded = foldedLetters.get(letter) ?? fold(letter);
    foldedLetters.set(letter, folded);
    return folded;
  }

  return { searcher, snippet };
})();
