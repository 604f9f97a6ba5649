title: Final exam
languages: [en, nb, ro, ko, ja, fa]
# This seed is public. For a real exam, put the line that `plybook seed` prints here.
seed: 7ywhjm-kss4rd-jfimpt-snizsh
generator: 2
variants: 2
instructions: Closed book, three hours. A calculator is allowed.
questions:
  - id: reading
    random:
      branching: [3, 2, 2]
      require: {alpha_cuts: {min: 1}, beta_cuts: {min: 1}}
    parts:
      - ask:
          - {what: pruned_leaves, points: 3}
          - id: gap
            what: number
            text: How much worse for MAX is B than the best move? Write 0 if B is the best.
            is: t.value - t.nodes.B.exact
          - {id: saves, what: true_false, text: The search learns the exact value of C., is: t.nodes.C.bound == "exact"}
          - id: facts
            what: choice
            several: true
            text: Which of these are true of this search?
            options:
              - {text: It reads every leaf below A., right: 't.nodes["A2.2"].visited'}
              - {text: It makes more alpha cuts than beta cuts., right: t.count.alpha_cuts > t.count.beta_cuts}
              - {text: Searching from the right would change the value of the root., right: false}
          - {what: best_order, points: 2}
      - window: [-2, 2]
        ask: [{what: returned, points: 2}]

  - id: letters
    unknowns: [a, b]
    tree: [[5, 8], [a, 9, 2], [7, b, 6]]
    ask:
      - {what: condition, goal: no_pruning, points: 3}
      - {what: certain, goal: {best_move: A}}
      - {what: example, goal: most_pruning, points: 2}

  - id: blanks
    tree: [[[0, 0], [0, 0]], [[0, 0], [0, 0]]]
    blank: true
    ask:
      - {what: prunable_leaves, points: 2}
      - count.fewest
      - {what: possible, goal: {pruned_leaves: [B1.2]}}

  - id: opponents
    random: {branching: [3, 3], values: {min: 0, max: 18}}
    parts:
      - ask: [{what: outcome, against: [max, chance], points: 2}]
      - players: [max, median]
        ask: [value]

  - id: chance
    players: [max, chance, min]
    leaf_range: [0, 10]
    random: {branching: [2, 2, 2], distinct: false, require: {pruned: {min: 2}}}
    ask: [value, {what: pruned_leaves, points: 3}]

  - id: players
    algorithm: max-n
    players: [Red, Green, Blue]
    payoff_sum: 9
    random: {branching: [2, 2, 2]}
    ask: [{what: value, points: 2}, {what: pruned_leaves, points: 2}]

  - id: passes
    random: {branching: [2, 2, 2], values: {min: 1, max: 30}}
    parts:
      - deepen: true
        order: previous
        ask: [{what: best_move, pass: 2}, {what: count.total, points: 2}]
      - algorithm: sss
        ask: [{what: returned, pass: 1}, {what: evaluated_leaves, points: 2}]

  - id: monte-carlo
    algorithm: mcts
    scoring: wins
    rollouts: [1, 0]
    tree:
      stats: [4, 9]
      children:
        - {stats: [4, 6], children: [{stats: [1, 3], value: 0}, {stats: [1, 2], value: 0}]}
        - {stats: [1, 3], children: [{stats: [1, 1], value: 0}, {stats: [0, 1], value: 0}]}
    ask:
      - {what: mcts.scores, iteration: 1, points: 2}
      - {what: mcts.path, iteration: 2}
      - {what: mcts.stats, points: 2}
      - mcts.move

  - id: draw
    text: Draw the whole game tree, and use it to answer.
    game: grundy
    heaps: [7]
    view: board
    ask: [value, {what: count.leaves, points: 3}]

  - id: merged
    game: nim
    heaps: [2, 2]
    symmetry: true
    merge: true
    algorithm: minimax
    view: board
    ask: [{what: count.positions, points: 2}]

  - id: fewest
    order: fewest
    tree: [[[4, 9], 7], 6, [[2, 1, 3], 5]]
    ask: [{what: count.evaluated, points: 2}]

  - id: habits
    tree: [{player: first, children: [4, 9, 1]}, {player: last, children: [2, 8, 6]}, [7, 5]]
    ask: [value, best_move]
