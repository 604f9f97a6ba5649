players: [max, chance, min]
tree: [[[5, 7], [8, 5]], [[1, 6], [8, 7]]]
expect: {value: 5, best_moves: [A]}
