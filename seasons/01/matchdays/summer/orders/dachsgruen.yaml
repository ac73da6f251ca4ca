training: [6]
contracts: {2: 4, 7: 4}
