training: [18]
bids:
- {lot: 1, amount: 576000, contract: 1}
- {lot: 2, amount: 528000, contract: 1}
- {lot: 3, amount: 1019000, contract: 1}
max_spend: 1019000
max_players: 2
