title: Keeping count
kind: practice
seed: 1
variants: 10
questions:
  - id: next
    text: A search is under way. Run its next iteration.
    algorithm: mcts
    scoring: wins
    rollouts: [0]
    tree:
      stats: [3, 8]
      children:
        - {stats: [4, 6], children: [{stats: [1, 3], value: 0}, {stats: [1, 2], value: 0}]}
        - {stats: [1, 2], children: [{stats: [1, 1], value: 0}, 0]}
    ask:
      - {what: mcts.scores, iteration: 1}
      - {what: mcts.path, iteration: 1}
      - mcts.stats

  - id: start
    text: Now start from the root alone. Each leaf is the result for MAX.
    algorithm: mcts
    scoring: wins
    rollouts: first
    iterations: 5
    random:
      branching: [2, 3]
      values: {min: 0, max: 1}
      distinct: false
    ask: [mcts.stats, mcts.move]
