# yaml-language-server: $schema=../.schemas/exercise.json
title: Practice with alpha-beta
kind: practice # `exam` keeps it out of the site
generator: 2
variants: 20
questions:
  - id: pruning
    text: Run alpha-beta from left to right.
    random:
      branching: [3, 3]
      values: {min: 1, max: 20}
      require: {alpha_cuts: {min: 1}}
    ask: [value, pruned_leaves]
