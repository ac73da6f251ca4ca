training: [4]
bids:
- {lot: 1, amount: 396000, contract: 1}
- {lot: 2, amount: 537000, contract: 1}
- {lot: 3, amount: 907000, contract: 1}
max_spend: 907000
max_players: 2
