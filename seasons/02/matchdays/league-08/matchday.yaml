seed: 8cf90c7fca3bc5d4
