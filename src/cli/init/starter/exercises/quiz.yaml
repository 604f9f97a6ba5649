# yaml-language-server: $schema=../.schemas/exercise.json
title: Quiz
seed: SECRET # Keep it secret. `plybook seed` makes one for the next exam.
generator: 2
variants: 20
questions:
  - id: pruning
    text: Run alpha-beta from left to right.
    random:
      branching: [3, 2, 2]
      values: {min: -20, max: 20}
      require: {alpha_cuts: {min: 1}, beta_cuts: {min: 1}}
    ask: [value, {what: pruned_leaves, points: 3}]
