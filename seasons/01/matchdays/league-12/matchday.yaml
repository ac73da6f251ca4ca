seed: f5bdb6c7043510e1
