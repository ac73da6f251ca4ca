training: [3]
bids:
- {lot: 1, amount: 1272000, contract: 4}
- {lot: 2, amount: 472000, contract: 4}
max_spend: 1272000
max_players: 2
