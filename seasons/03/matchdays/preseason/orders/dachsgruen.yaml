bids:
- {lot: 1, amount: 960000, contract: 1}
- {lot: 2, amount: 486000, contract: 1}
- {lot: 4, amount: 342000, contract: 1}
- {lot: 12, amount: 364000, contract: 1}
max_spend: 960000
max_players: 2
talents:
- {bribe: 300000, wishes: [T, V]}
- {bribe: 300000, wishes: [V]}
