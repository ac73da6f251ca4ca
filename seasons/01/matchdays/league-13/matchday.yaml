seed: db0c5586b7c3e06f
