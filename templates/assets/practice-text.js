// Takes apart the text of numbers, for every script that reads or compares them.
// It stands alone because a course may replace `practice-numbers.js` with a copy that offers none of this.
/* exported PracticeText */
"use strict";

const PracticeText = (() => {
  /**
   * Every script's digits run from its zero to its nine.
   * @param {string} digit
   */
  function asciiDigit(digit) {
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
    return String((code - zero) % 10);
  }

  /**
   * Puts the text in ASCII, with single spaces. A fraction such as ½ is set apart from the digit before it.
   * @param {string} typed
   */
  function plain(typed) {
    return typed
      .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`)
      .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
      .replace(/\p{Nd}/gu, asciiDigit)
      .replace(/[\p{Cf}٬]/gu, "")
      .replace(/[≤≦⩽]/g, "<")
      .replace(/[≥≧⩾]/g, ">")
      .replace(/[−–—‐ー]/g, "-")
      .replace(/[٫。]/g, ".")
      .replace(/[⁄・]/g, "/")
      .replace(/[\s\u0085]+/g, " ")
      .trim();
  }

  /**
   * @param {string} text a finite number, as the solver writes it
   * @returns {[above: bigint, below: bigint]}
   */
  function ratio(text) {
    const [decimal, below = "1"] = text.split("/");
    const [whole, fraction = ""] = decimal.split(".");
    return [BigInt(whole + fraction), BigInt(below) * 10n ** BigInt(fraction.length)];
  }

  return { plain, ratio };
})();
