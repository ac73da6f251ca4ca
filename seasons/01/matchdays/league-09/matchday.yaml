seed: 4985f42f0e93bc7f
