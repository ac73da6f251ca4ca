seed: ee8a093afae6df5b
