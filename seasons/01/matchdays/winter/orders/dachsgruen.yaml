training: [10, 17]
bids:
- {lot: 1, amount: 1113000, contract: 4}
- {lot: 2, amount: 672000, contract: 4}
max_spend: 1113000
max_players: 2
