title: Searching to a depth limit
kind: practice
seed: 2
variants: 10
questions:
  - id: estimates
    text: The search has stopped at its depth limit, and the leaves are estimates. Back them up and choose a move.
    algorithm: minimax
    random:
      branching: [3, 2, 2]
      values: {min: -20, max: 20}
    ask: [node_values, best_move]
