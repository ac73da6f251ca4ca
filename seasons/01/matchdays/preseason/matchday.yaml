seed: 7280c0acaa135eff
