title: "Practice: minimax and alpha-beta"
kind: practice
seed: 1
variants: 10
instructions: Work each tree out on paper before you look at its answers.
questions:
  - id: minimax
    text: Back the values up from the leaves to the root.
    algorithm: minimax
    random:
      branching: [3, 2]
      values: {min: -9, max: 9}
    ask: [node_values, best_move]

  - id: pruning
    text: Search this tree with alpha-beta, first from the left and then from the right.
    random:
      branching: [3, 3]
      values: {min: 1, max: 20}
      require: {alpha_cuts: {min: 1}}
    parts:
      - {id: a, ask: [value, {what: pruned_leaves, points: 2}]}
      - {id: b, order: reversed, ask: [{what: pruned_leaves, points: 2}]}

  - id: bounds
    text: Both players get to cut in this tree. Which nodes return a value, and which only a bound?
    random:
      branching: [2, 2, 2]
      values: {min: 1, max: 20}
      require: {alpha_cuts: {min: 1}, beta_cuts: {min: 1}}
    ask: [value, {what: bounds, points: 3}]
