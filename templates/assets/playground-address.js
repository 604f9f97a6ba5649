// The playground's state in the page's address: `?view=steps#yaml=` and the percent-encoded tree file.
/* exported PlaygroundAddress */
"use strict";

const PlaygroundAddress = {
  PREFIX: "#yaml=",
  /** A longer file would hold up the page while its box is laid out. */
  MAX_LENGTH: 200_000,
  /** A new address costs a browser more than a redraw does, and Safari and Firefox allow only a few a second. */
  PAUSE_MS: 300,
  timer: 0,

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
   * Keeps the state in the links to the page's other languages and, once the changes pause, in the address.
   * @param {string} yaml
   * @param {string | undefined} view
   */
  write(yaml, view) {
    if (yaml.length > this.MAX_LENGTH) return;
    for (const other of document.querySelectorAll("nav.languages a")) {
      if (other instanceof HTMLAnchorElement) other.href = this.link(yaml, view, other.href);
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => history.replaceState(history.state, "", this.link(yaml, view)), this.PAUSE_MS);
  },
};
