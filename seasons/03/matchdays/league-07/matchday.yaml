seed: b56484be49abb9e6
