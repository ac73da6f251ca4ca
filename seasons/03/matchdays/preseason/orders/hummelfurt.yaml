bids:
- {lot: 2, amount: 360000, contract: 1}
- {lot: 4, amount: 360000, contract: 1}
- {lot: 8, amount: 360000, contract: 1}
- {lot: 12, amount: 204000, contract: 1}
max_spend: 360000
max_players: 2
talents:
- {}
