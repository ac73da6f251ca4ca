seed: 6c30a1a94e9a84e3
