bids:
- {lot: 2, amount: 600000, contract: 1}
- {lot: 4, amount: 386000, contract: 1}
- {lot: 8, amount: 868000, contract: 4}
max_spend: 868000
max_players: 2
talents:
- {}
