training: [1]
contracts: {19: 4, 20: 4}
