training: [12]
bids:
- {lot: 1, amount: 358000, contract: 1}
max_spend: 358000
max_players: 2
