training: [12]
bids:
- {lot: 1, amount: 1262000, contract: 4}
- {lot: 2, amount: 768000, contract: 4}
max_spend: 1262000
max_players: 2
