bids:
- {lot: 1, amount: 1216000, contract: 1}
- {lot: 2, amount: 432000, contract: 1}
- {lot: 8, amount: 516000, contract: 1}
- {lot: 9, amount: 34000, contract: 4}
- {lot: 10, amount: 216000, contract: 1}
- {lot: 13, amount: 172000, contract: 1}
max_spend: 1216000
max_players: 2
talents:
- {}
