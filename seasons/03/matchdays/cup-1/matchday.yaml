seed: 5b3163f86c95ebb2
