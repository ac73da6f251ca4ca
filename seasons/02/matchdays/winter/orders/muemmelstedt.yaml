training: [14, 5]
bids:
- {lot: 1, amount: 633000, contract: 1}
- {lot: 2, amount: 710000, contract: 1}
- {lot: 3, amount: 772000, contract: 1}
max_spend: 772000
max_players: 2
