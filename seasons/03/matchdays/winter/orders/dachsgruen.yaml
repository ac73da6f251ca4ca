training: [16, 5]
bids:
- {lot: 1, amount: 352000, contract: 1}
- {lot: 2, amount: 1256000, contract: 1}
max_spend: 1256000
max_players: 2
