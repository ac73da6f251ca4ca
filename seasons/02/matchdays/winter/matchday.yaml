seed: bbf6a8f1f1ff60e9
