// Updates a drawing in place. An edit changes few of its nodes, and a browser lays out and paints only those again.
/* exported PlaygroundPatch */
"use strict";

const PlaygroundPatch = {
  /**
   * Makes the children of `shown` equal to those of `wanted`, from which it may take some.
   * @param {Element} shown
   * @param {Element} wanted
   */
  children(shown, wanted) {
    const [olds, news] = [[...shown.childNodes], [...wanted.childNodes]];
    for (const spare of olds.slice(news.length)) spare.remove();
    news.forEach((fresh, index) => {
      const old = olds.at(index);
      if (!old) shown.append(fresh);
      else if (!old.isEqualNode(fresh)) this.node(old, fresh);
    });
  },

  /**
   * @param {ChildNode} shown
   * @param {ChildNode} wanted
   */
  node(shown, wanted) {
    if (!(shown instanceof Element && wanted instanceof Element && shown.tagName === wanted.tagName)) return shown.replaceWith(wanted);
    for (const name of shown.getAttributeNames()) {
      if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
    }
    for (const name of wanted.getAttributeNames()) {
      const value = wanted.getAttribute(name) ?? "";
      if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
    }
    this.children(shown, wanted);
  },
};
