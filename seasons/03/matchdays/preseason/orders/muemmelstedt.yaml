bids:
- {lot: 4, amount: 606000, contract: 1}
- {lot: 5, amount: 108000, contract: 1}
- {lot: 7, amount: 81000, contract: 4}
- {lot: 8, amount: 528000, contract: 1}
- {lot: 12, amount: 268000, contract: 1}
max_spend: 606000
max_players: 2
talents:
- {bribe: 200000, wishes: [S]}
- {bribe: 100000, wishes: [S]}
