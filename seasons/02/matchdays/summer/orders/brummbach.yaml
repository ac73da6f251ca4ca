training: [5]
contracts: {14: 4, 18: 4, 19: 4, 20: 4}
release: [16]
