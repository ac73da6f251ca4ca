training: [17, 16]
contracts: {2: 4}
