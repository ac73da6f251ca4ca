training: [17]
contracts: {2: 4, 14: 4, 19: 4, 20: 4}
