training: [3]
contracts: {18: 4}
