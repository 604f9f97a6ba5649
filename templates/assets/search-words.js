// Reads what a reader types into the search field: however it is spelt, spaced or inflected.
/* exported SearchWords */
"use strict";

const SearchWords = (() => {
  /** Letters that keyboards and habits swap. */
  const ALIKE = new Map(Object.entries({ ي: "ی", ى: "ی", ك: "ک", ة: "ه", ە: "ه", ς: "σ", ø: "o", æ: "ae", œ: "oe", ß: "ss", ł: "l", đ: "d", ı: "i" }));
  const SWAPPED = new RegExp(`[${[...ALIKE.keys()].join("")}]`, "g");
  /** Accents, Hebrew and Arabic vowel signs, stretching, joiners and direction marks. */
  const IGNORED = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]|[\u0640\p{Cf}]/gu;
  const GAP = /[\s\p{P}−]/gu;
  const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]/u;
  /** A shorter word would match across a gap by chance, as "at" does in "a tree". */
  const MIN_SPLIT_LETTERS = 4;

  /** What makes a term into a question. */
  const ASKING = /^(what (is|are)|what['’]s|hva er|ce (este|e|sunt)) (an? |the |en |et |un |o )?|\s(چیست|یعنی چه|무엇\S*|뭐\S*)[\s\p{P}]*$|(?<=は|って)(何|なに|なん)(ですか)?[\s\p{P}]*$/giu;
  /** A Japanese particle that stands between two words, or after the last. */
  const JOINT = /(?<=[\p{sc=Han}\p{sc=Katakana}ーA-Za-zα-ω]\p{sc=Hiragana}?)(?:とは|って|について|では|には|から|[のはをがにでともへや])(?![\p{sc=Hiragana}ー])/gu;
  /** A Korean particle or a Persian plural, which is written onto its word. */
  const ENDING = /(?:에서는|에서|에는|이란|이라는|라는|으로|부터|까지|[이가은는을를의에와과로도란]|های|ها)$/u;
  /** The second letter of what is typed for å, ø or ü on a keyboard that lacks them. */
  const DIGRAPH = /(?<=a)a|(?<=[ou])e/g;
  /** Lessons often write these two letters where a reader spells them out. */
  const GREEK = /** @type {const} */ ([
    [/alpha|alfa|あるふぁ|알파|الفا/g, "α"],
    [/beta|べーた|베타|بتا/g, "β"],
  ]);

  /**
   * The same text for every way of typing it. Each space or mark of punctuation becomes a space.
   * @param {string} text
   */
  function fold(text) {
    return text
      .normalize("NFKD")
      .toLowerCase()
      .replace(IGNORED, "")
      .normalize("NFC")
      .replace(GAP, " ")
      .replace(SWAPPED, (letter) => ALIKE.get(letter) ?? letter)
      .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
      .replace(/[ァ-ヶ]/g, (katakana) => String.fromCharCode(katakana.charCodeAt(0) - 0x60));
  }

  /**
   * Writes a pattern for folded words in folded text, wherever either has its gaps.
   * @param {string} words
   */
  function spaced(words) {
    // Persian joins two verbs with or without a و, as in جست‌وجو and جستجو.
    const bare = words.replaceAll(" ", "").replace(/(?<=ت)و(?=[جگش]و)/g, "");
    // Folding has removed the other signs that mean something in a pattern.
    const letters = [...bare].map((letter) => letter.replace(/[$+^|]/, "\\$&"));
    const join = (/** @type {string} */ gap) => letters.join(gap).replace(/ت( \*)?(?=[جگش]( \*)?و)/g, `$&و?${gap}`);
    if (UNSPACED.test(bare)) return join(" *");
    const maySplit = letters.length >= MIN_SPLIT_LETTERS || words.includes(" ");
    return maySplit ? `${join("")}|(?<![a-z])${join(" *")}` : join("");
  }

  /** @param {string} words */
  function pattern(words) {
    const inGreek = GREEK.reduce((text, [name, letter]) => text.replace(name, letter), words);
    return new RegExp([...new Set([words, inGreek])].map(spaced).join("|"), "gu");
  }

  /**
   * Lists the ways to take one typed word, the likeliest first.
   * @param {string} word
   */
  function readings(word) {
    const stem = word.replace(ENDING, "");
    // What is left of a short word, such as 평 of 평가, is more likely no word at all.
    return [...(stem.length > 1 ? [stem] : [word, stem]), word.replace(DIGRAPH, "")].filter(Boolean);
  }

  /**
   * @param {string} query
   * @param {(word: RegExp) => boolean} occurs tells whether the course has a word anywhere
   * @returns {{ words: RegExp[], phrase: RegExp } | undefined} nothing where there is no word
   */
  function read(query, occurs) {
    const typed = query.normalize("NFKC").trim().replace(ASKING, "").replace(JOINT, " ").split(/[\s"“”«»「」、,،]+/);
    const words = typed
      .map((word) => fold(word).trim())
      .filter((word) => word && word !== "و")
      .map((word) => readings(word).find((reading) => occurs(pattern(reading))) ?? word);
    return words.length > 0 ? { words: words.map(pattern), phrase: pattern(words.join(" ")) } : undefined;
  }

  return { fold, read };
})();
