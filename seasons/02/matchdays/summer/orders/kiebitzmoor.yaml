training: [21, 11]
contracts: {19: 4, 20: 4}
