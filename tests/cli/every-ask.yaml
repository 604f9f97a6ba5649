# Every ask, on trees with ties, chance, a beam, infinities and labelled moves.
languages: [en, fa]
questions:
  - id: plain
    tree:
      - {move: 7, children: [[3, 5], [6, 9]]}
      - {move: 8, children: [[1, 2], [0, -1]]}
      - {move: 9, children: [[5, 5], [8, 4]]}
    parts:
      - ask: [value, best_move, best_moves, principal_variation, evaluated_leaves, pruned_leaves, cuts]
      - {fail: hard, ask: [node_values, bounds, windows_in, windows_out]}
      - order: reversed
        ask: [count.leaves, count.evaluated, count.pruned, count.nodes, count.visited, count.alpha_cuts, count.beta_cuts, count.deep_cuts]
      - {unknown: B1.2, ask: [{what: x_prunes, node: B2}, {what: x_best_move, node: B}]}
  - id: chance
    tree: [[1, 2, 4], [0, 0.25]]
    players: [max, chance]
    ask: [value, principal_variation, node_values, bounds]
  - id: beam
    tree: [{estimate: 4, children: [3, inf]}, {estimate: 1, children: [8, 7]}, {estimate: 5, children: [2, 9]}]
    beam: 2
    algorithm: minimax
    ask: [value, node_values, evaluated_leaves]
  - id: merged
    game: nim
    heaps: [1, 2]
    merge: true
    algorithm: minimax
    ask: [value, count.positions]
