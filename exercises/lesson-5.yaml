title: Values and bounds
kind: practice
seed: 5
variants: 10
questions:
  - id: bounds
    text: Say what each node returns, and whether that is its value, an upper bound or a lower bound.
    random:
      branching: [3, 2, 2]
      values: {min: 1, max: 20}
      require: {alpha_cuts: {min: 1}, beta_cuts: {min: 1}}
    ask: [bounds, pruned_leaves]
