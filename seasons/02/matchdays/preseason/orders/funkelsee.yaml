bids:
- {lot: 2, amount: 540000, contract: 1}
- {lot: 4, amount: 476000, contract: 1}
- {lot: 8, amount: 1526000, contract: 4}
max_spend: 1526000
max_players: 2
talents:
- {bribe: 200000, wishes: [S, M]}
