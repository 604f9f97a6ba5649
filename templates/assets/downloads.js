// Saves a page's downloads when it is opened from disk. There a browser ignores `download`, and shows the
// raw file in the page's place. So the files come once more in a script, which loads at the first click.
/* global Widget */
"use strict";

(() => {
  const KEPT_MS = 60_000;
  /** @type {Promise<Record<string, string>> | undefined} */
  let loading;

  /** @param {HTMLAnchorElement} link */
  async function save(link) {
    loading ??= Widget.load(location.pathname.replace(/\.html$/, ".downloads.js")).catch(() => ({}));
    const content = (await loading)[link.getAttribute("href") ?? ""];
    if (content === undefined) return location.assign(link.href);
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    const download = link.download || decodeURIComponent(link.pathname.split("/").pop() ?? "");
    Widget.make("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  }

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[download]");
    if (!(link instanceof HTMLAnchorElement) || link.protocol !== "file:" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    save(link);
  });
})();
