training: [13]
contracts: {12: 4, 17: 4}
release: [2]
