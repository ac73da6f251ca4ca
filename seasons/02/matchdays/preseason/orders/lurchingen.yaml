bids:
- {lot: 2, amount: 582000, contract: 1}
- {lot: 4, amount: 302000, contract: 1}
- {lot: 8, amount: 1232000, contract: 4}
max_spend: 1232000
max_players: 2
talents:
- {bribe: 300000, wishes: [T, V]}
- {bribe: 300000, wishes: [V]}
