training: [15]
release: [2, 9, 16]
