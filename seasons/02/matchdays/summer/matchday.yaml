seed: 827c6bd3dfeddf6a
