training: [16]
bids:
- {lot: 1, amount: 588000, contract: 1}
- {lot: 2, amount: 576000, contract: 1}
- {lot: 3, amount: 1052000, contract: 1}
max_spend: 1052000
max_players: 2
