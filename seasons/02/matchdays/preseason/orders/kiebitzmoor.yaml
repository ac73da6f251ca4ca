bids:
- {lot: 4, amount: 369000, contract: 1}
- {lot: 8, amount: 1216000, contract: 4}
max_spend: 1216000
max_players: 2
talents:
- {bribe: 100000, wishes: [V, S]}
