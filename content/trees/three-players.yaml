algorithm: max-n
players: [Red, Green, Blue]
tree:
  - [[{value: [4, 3, 3]}, {value: [5, 4, 1]}], [{value: [1, 2, 7]}, {value: [6, 1, 3]}]]
  - [[{value: [2, 6, 2]}, {value: [7, 2, 1]}], [{value: [8, 0, 2]}, {value: [1, 8, 1]}]]
expect: {value: [4, 3, 3], principal_variation: [A, A1, A1.1]}
