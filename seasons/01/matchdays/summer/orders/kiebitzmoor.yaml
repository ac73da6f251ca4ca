training: [10, 21]
contracts: {12: 4, 13: 4}
release: [5, 8]
