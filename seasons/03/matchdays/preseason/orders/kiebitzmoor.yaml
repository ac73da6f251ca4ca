bids:
- {lot: 2, amount: 421000, contract: 1}
- {lot: 8, amount: 354000, contract: 1}
- {lot: 9, amount: 29000, contract: 4}
- {lot: 10, amount: 213000, contract: 1}
- {lot: 13, amount: 144000, contract: 1}
max_spend: 421000
max_players: 2
talents:
- {}
