seed: 1be48c7ef072130d
