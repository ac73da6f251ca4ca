training: [15]
bids:
- {lot: 1, amount: 370000, contract: 1}
max_spend: 370000
max_players: 2
