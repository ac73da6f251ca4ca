training: [18]
contracts: {19: 4, 20: 4}
release: [5, 1]
