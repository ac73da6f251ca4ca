training: [10, 15]
contracts: {3: 4, 6: 4}
release: [7]
