bids:
- {lot: 2, amount: 366000, contract: 1}
- {lot: 4, amount: 526000, contract: 1}
- {lot: 8, amount: 1148000, contract: 4}
max_spend: 1148000
max_players: 2
talents:
- {bribe: 300000, wishes: [S]}
