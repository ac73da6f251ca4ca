bids:
- {lot: 2, amount: 306000, contract: 1}
- {lot: 4, amount: 476000, contract: 1}
- {lot: 8, amount: 952000, contract: 4}
max_spend: 952000
max_players: 2
talents:
- {bribe: 300000, wishes: [S]}
