bids:
- {lot: 2, amount: 480000, contract: 1}
- {lot: 4, amount: 308000, contract: 1}
- {lot: 8, amount: 742000, contract: 4}
max_spend: 742000
max_players: 2
talents:
- {bribe: 300000, wishes: [S]}
