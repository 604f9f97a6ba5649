// Judges an order of a tree's leaves from the recorded values of its nodes.
/* exported PracticeOrder */
"use strict";

/**
 * @typedef {object} PracticeOrdering
 * @property {string[]} players
 * @property {number[]} ranks the place of each node's true value among them all
 * @property {number} top the place of ∞, where −∞ has 0
 * @property {boolean} cutsOnEqual
 * @property {number} fewest
 */

const PracticeOrder = {
  /**
   * Tells whether reordering children gives this order, and it reads no more than the fewest. A leaf
   * is read exactly when the true values of the earlier siblings along its path leave room.
   * @param {number[]} leaves every leaf, once
   * @param {number[][]} children each node's
   * @param {PracticeOrdering} ordering
   */
  isBest(leaves, children, { players, ranks, top, cutsOnEqual, fewest }) {
    /** @type {(node: number) => number} */
    const start = (node) => (children[node].length > 0 ? Math.min(...children[node].map(start)) : leaves.indexOf(node));
    /** @type {(node: number, alpha: number, beta: number, isReached: boolean) => {leaf: number, isRead: boolean}[]} */
    function below(node, alpha, beta, isReached) {
      if (children[node].length === 0) return [{ leaf: node, isRead: isReached }];
      if (!["max", "min"].includes(players[node])) [alpha, beta] = [0, top];
      return [...children[node]]
        .sort((one, other) => start(one) - start(other))
        .flatMap((child) => {
          const found = below(child, alpha, beta, isReached && (cutsOnEqual ? alpha < beta : alpha <= beta));
          if (players[node] === "max") alpha = Math.max(alpha, ranks[child]);
          if (players[node] === "min") beta = Math.min(beta, ranks[child]);
          return found;
        });
    }
    const all = below(0, 0, top, true);
    return all.every(({ leaf }, index) => leaf === leaves[index]) && all.filter(({ isRead }) => isRead).length <= fewest;
  },
};
