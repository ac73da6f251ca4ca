bids:
- {lot: 1, amount: 1728000, contract: 1}
- {lot: 4, amount: 648000, contract: 1}
- {lot: 12, amount: 268000, contract: 1}
max_spend: 1728000
max_players: 2
talents:
- {bribe: 200000, wishes: [S, V]}
