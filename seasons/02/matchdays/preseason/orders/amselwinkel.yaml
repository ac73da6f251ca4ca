bids:
- {lot: 2, amount: 528000, contract: 1}
- {lot: 4, amount: 610000, contract: 1}
- {lot: 8, amount: 770000, contract: 4}
max_spend: 770000
max_players: 2
talents:
- {bribe: 300000, wishes: [S]}
