training: [11]
bids:
- {lot: 1, amount: 1240000, contract: 4}
- {lot: 2, amount: 480000, contract: 4}
max_spend: 1240000
max_players: 2
