bids:
- {lot: 2, amount: 366000, contract: 1}
- {lot: 4, amount: 374000, contract: 1}
max_spend: 374000
max_players: 2
talents:
- {}
