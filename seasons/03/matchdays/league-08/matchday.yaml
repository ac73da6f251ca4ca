seed: d4e2f5d4bbdb14c6
