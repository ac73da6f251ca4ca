training: [6, 17]
contracts: {5: 4, 13: 4, 17: 4, 18: 4}
