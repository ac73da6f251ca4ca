training: [16]
contracts: {7: 4, 14: 4, 19: 4, 20: 4}
release: [4]
