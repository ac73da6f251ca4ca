bids:
- {lot: 2, amount: 300000, contract: 1}
- {lot: 4, amount: 375000, contract: 1}
- {lot: 8, amount: 1120000, contract: 4}
max_spend: 1120000
max_players: 2
talents:
- {}
