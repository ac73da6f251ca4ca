training: [13, 12]
bids:
- {lot: 1, amount: 320000, contract: 1}
- {lot: 2, amount: 681000, contract: 1}
- {lot: 3, amount: 627000, contract: 1}
max_spend: 681000
max_players: 2
