training: [21, 23]
bids:
- {lot: 6, amount: 1353000, contract: 4}
max_spend: 1353000
max_players: 2
