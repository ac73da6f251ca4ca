training: [12]
bids:
- {lot: 1, amount: 1364000, contract: 4}
max_spend: 1364000
max_players: 2
