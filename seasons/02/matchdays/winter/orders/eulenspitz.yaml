training: [13]
bids:
- {lot: 1, amount: 588000, contract: 1}
- {lot: 2, amount: 854000, contract: 1}
- {lot: 3, amount: 1030000, contract: 1}
max_spend: 1030000
max_players: 2
