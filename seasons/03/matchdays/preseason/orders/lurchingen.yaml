bids:
- {lot: 1, amount: 960000, contract: 1}
- {lot: 2, amount: 564000, contract: 1}
- {lot: 4, amount: 636000, contract: 1}
- {lot: 10, amount: 223000, contract: 1}
- {lot: 12, amount: 228000, contract: 1}
- {lot: 13, amount: 150000, contract: 1}
max_spend: 960000
max_players: 2
talents:
- {bribe: 300000, wishes: [T, V]}
