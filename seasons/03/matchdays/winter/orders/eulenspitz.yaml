training: [21, 18]
bids:
- {lot: 1, amount: 399000, contract: 1}
max_spend: 399000
max_players: 2
