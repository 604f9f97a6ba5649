algorithm: mcts
scoring: wins
rollouts: [1, 0, 0, 1, 0, 1, 1]
# The results are listed, so these leaves only give the tree its shape.
tree: [[[0, 0], [0, 0]], [[0, 0], [0, 0]]]
