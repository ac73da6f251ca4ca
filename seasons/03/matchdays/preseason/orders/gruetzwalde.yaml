bids:
- {lot: 1, amount: 1280000, contract: 1}
- {lot: 2, amount: 618000, contract: 1}
- {lot: 4, amount: 546000, contract: 1}
- {lot: 9, amount: 28000, contract: 4}
- {lot: 10, amount: 249000, contract: 1}
- {lot: 12, amount: 364000, contract: 1}
- {lot: 13, amount: 158000, contract: 1}
max_spend: 1280000
max_players: 2
talents:
- {bribe: 300000, wishes: [V]}
