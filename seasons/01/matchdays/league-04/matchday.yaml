seed: 9419ae6ff8f0424e
