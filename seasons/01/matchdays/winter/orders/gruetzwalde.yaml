training: [16]
bids:
- {lot: 1, amount: 1294000, contract: 4}
- {lot: 2, amount: 720000, contract: 4}
max_spend: 1294000
max_players: 2
