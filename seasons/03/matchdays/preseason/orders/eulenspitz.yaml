bids:
- {lot: 1, amount: 913000, contract: 1}
- {lot: 4, amount: 636000, contract: 1}
- {lot: 8, amount: 522000, contract: 1}
- {lot: 12, amount: 364000, contract: 1}
max_spend: 913000
max_players: 2
talents:
- {bribe: 100000, wishes: [S]}
