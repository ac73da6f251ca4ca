training: [9]
bids:
- {lot: 1, amount: 1140000, contract: 4}
- {lot: 2, amount: 568000, contract: 4}
max_spend: 1140000
max_players: 2
