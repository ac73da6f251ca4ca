training: [17]
bids:
- {lot: 1, amount: 1176000, contract: 4}
- {lot: 2, amount: 520000, contract: 4}
max_spend: 1176000
max_players: 2
