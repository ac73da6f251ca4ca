seed: 328b57cf92ac9ac5
