// The playground's state in the page's address: `?view=steps#yaml=` and the percent-encoded tree file.
/* exported PlaygroundAddress */
"use strict";

const PlaygroundAddress = {
  PREFIX: "#yaml=",
  /** A longer file would hold up the page while its box is laid out. */
  MAX_LENGTH: 200_000,

  /** @returns {{ yaml?: string, view?: string }} */
  read() {
    const view = new URLSearchParams(location.search).get("view") ?? undefined;
    if (!location.hash.startsWith(this.PREFIX)) return { view };
    // Unlike `decodeURIComponent`, this bears a stray `%` and a link that was cut short.
    const query = location.hash.slice(1).replace(/[+&]/g, encodeURIComponent);
    return { view, yaml: new URLSearchParams(query).get("yaml") ?? "" };
  },

  /**
   * @param {string} yaml
   * @param {string | undefined} view
   * @param {string} [page]
   */
  link(yaml, view, page = location.href) {
    const link = new URL(page);
    if (view) link.searchParams.set("view", view);
    else link.searchParams.delete("view");
    // This also encodes the brackets and quotes at which a chat program would end the link.
    link.hash = new URLSearchParams({ yaml }).toString().replaceAll("+", "%20");
    return link.href;
  },

  /**
   * Keeps the state in the address, and in the links to the page's other languages.
   * @param {string} yaml
   * @param {string | undefined} view
   */
  write(yaml, view) {
    if (yaml.length > this.MAX_LENGTH) return;
    for (const other of document.querySelectorAll("nav.languages a")) {
      if (other instanceof HTMLAnchorElement) other.href = this.link(yaml, view, other.href);
    }
    try {
      history.replaceState(history.state, "", this.link(yaml, view));
    } catch {
      // Safari and Firefox limit how often an address may change. The next change catches up.
    }
  },
};
