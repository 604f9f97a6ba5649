title: Passes and windows
kind: practice
seed: 1
variants: 10
questions:
  - id: deepening
    text: Follow all three passes. The order of the moves changes from one to the next.
    deepen: true
    order: previous
    tree:
      - {estimate: 3, children: [{estimate: 6, children: [5, 8]}, {estimate: 4, children: [7, 2]}]}
      - {estimate: 5, children: [{estimate: 9, children: [4, 9]}, {estimate: 1, children: [3, 6]}]}
    ask:
      - {what: best_move, pass: 1, id: first}
      - {what: best_move, pass: 2, id: second}
      - pruned_leaves
      - count.total

  - id: window
    text: The search bets on a narrow window. Does the root return its value, or only a bound?
    window: [8, 12]
    random:
      branching: [3, 3]
      values: {min: 1, max: 20}
      require: {pruned: {min: 2}}
    ask: [returned, pruned_leaves]
