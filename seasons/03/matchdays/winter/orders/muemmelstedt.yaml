training: [22]
bids:
- {lot: 1, amount: 320000, contract: 1}
max_spend: 320000
max_players: 2
