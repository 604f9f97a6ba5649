title: A full search
kind: practice
seed: 8
variants: 10
questions:
  - id: four-plies
    text: Both players get to cut in this tree. Keep track of α and β all the way down.
    shapes: squares
    names: letters
    random:
      branching: [2, 2, 2, 2]
      values: {min: 1, max: 30}
      require: {alpha_cuts: {min: 1}, beta_cuts: {min: 1}, deep_cuts: {min: 1}}
    ask: [value, best_move, pruned_leaves]
