seed: a8f8a6cfe2140a8a
