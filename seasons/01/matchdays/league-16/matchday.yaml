seed: 5af510e645e6ef8c
