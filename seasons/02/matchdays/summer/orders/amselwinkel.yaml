training: [3]
contracts: {2: 4, 19: 4, 20: 4}
release: [9]
