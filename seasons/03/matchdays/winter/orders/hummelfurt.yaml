training: [14]
bids:
- {lot: 1, amount: 502000, contract: 1}
max_spend: 502000
max_players: 2
