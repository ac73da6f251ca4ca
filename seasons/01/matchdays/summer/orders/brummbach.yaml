training: [13]
contracts: {2: 4}
