title: Finding the cuts
kind: practice
seed: 1
variants: 10
questions:
  - id: alpha
    text: MAX moves first. Which leaves does alpha-beta never read?
    random:
      branching: [3, 3]
      values: {min: 1, max: 20}
      require: {alpha_cuts: {min: 1}}
    ask: [value, pruned_leaves]

  - id: beta
    text: Now MIN moves first, so look for beta cuts.
    players: [min, max]
    random:
      branching: [3, 3]
      values: {min: 1, max: 20}
      require: {beta_cuts: {min: 1}}
    ask: [value, pruned_leaves]
