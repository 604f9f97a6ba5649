title: Backing up values
kind: practice
seed: 9
variants: 10
questions:
  - id: max-first
    text: MAX moves first. Back the values up to the root, and find the best move.
    algorithm: minimax
    random:
      branching: [3, {min: 2, max: 3}]
      values: {min: -9, max: 9}
    ask: [node_values, best_move]

  - id: min-first
    text: This time MIN moves first. On each level, check whose turn it is.
    algorithm: minimax
    players: [min, max]
    random:
      branching: [2, 2, 2]
      values: {min: -9, max: 9}
    ask: [node_values, best_move]
