training: [9]
contracts: {16: 4}
release: [18]
