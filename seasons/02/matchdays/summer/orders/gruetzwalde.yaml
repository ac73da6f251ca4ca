training: [10, 9]
contracts: {2: 4, 19: 4, 20: 4}
release: [3]
