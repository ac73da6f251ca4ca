training: [12, 4]
contracts: {5: 4}
