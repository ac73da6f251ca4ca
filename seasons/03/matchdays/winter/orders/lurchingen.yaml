training: [1]
bids:
- {lot: 1, amount: 588000, contract: 1}
- {lot: 2, amount: 1214000, contract: 1}
- {lot: 6, amount: 1224000, contract: 4}
max_spend: 1224000
max_players: 2
