# The `answer` target tries its text on each shape of answer.
questions:
  - tree: [{move: left, children: [4, 9, 6]}, [2, -5, 10], [5, 1/3, 7]]
    ask: [value, best_move, principal_variation, evaluated_leaves, pruned_leaves, cuts, node_values, bounds, windows_in, best_order]
  - tree: [[4, 9], [2, -5]]
    unknown: B1
    ask: [{what: x_prunes, node: B2}]
  - unknowns: [a, b]
    tree: [[4, a], [b, 5]]
    ask: [{what: condition, goal: no_pruning}, {what: example, goal: no_pruning}, {what: possible, goal: no_pruning}]
  - algorithm: mcts
    rollouts: [1, -1, 1]
    tree: [[0, 0], [0, 0]]
    ask: [mcts.stats]
  - algorithm: max-n
    players: [Red, Green]
    tree: [{value: [1, 2]}, {value: [2, 1]}]
    ask: [value, {id: pick, what: choice, several: true, text: Which?, options: [{text: One, right: true}, {text: Two, right: false}]}]
