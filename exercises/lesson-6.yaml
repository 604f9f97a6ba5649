title: Luck and company
kind: practice
seed: 1
variants: 10
questions:
  - id: range
    text: A fair coin is tossed after MAX’s move. Use the range of the leaves to prune.
    players: [max, chance, min]
    leaf_range: [0, 8]
    random:
      branching: [2, 2, 2]
      values: {min: 0, max: 8}
      distinct: false
      require: {pruned: {min: 2}}
    ask: [value, pruned_leaves]

  - id: players
    algorithm: max-n
    players: [Red, Green, Blue]
    tree:
      - [[{value: [5, 1, 3]}, {value: [2, 2, 5]}], [{value: [3, 4, 2]}, {value: [7, 1, 1]}]]
      - [[{value: [1, 6, 2]}, {value: [8, 0, 1]}], [{value: [4, 2, 3]}, {value: [0, 3, 6]}]]
    parts:
      - text: Back the payoffs up, without pruning.
        ask: [node_values]
      - text: Now use the limit on their sum.
        payoff_sum: 9
        ask: [pruned_leaves]
