training: [13]
bids:
- {lot: 1, amount: 1268000, contract: 4}
max_spend: 1268000
max_players: 2
