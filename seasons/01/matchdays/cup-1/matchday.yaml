seed: 53f040b9b7ed4a9c
