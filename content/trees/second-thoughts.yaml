tree:
  - {estimate: 6, children: [{estimate: 2, children: [1, 3]}, {estimate: 7, children: [9, 4]}]}
  - {estimate: 4, children: [{estimate: 8, children: [7, 9]}, {estimate: 5, children: [6, 2]}]}
expect: {value: 6, best_moves: [B]}
