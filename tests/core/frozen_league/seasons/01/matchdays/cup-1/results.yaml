# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/cup-1
seed: Köln
matches:
- home: brummbach
  away: amselwinkel
  score: 0:0
  shootout: '5:6'
  events:
  - brummbach 11 yellow
  - brummbach 5 yellow
  - brummbach 15 yellow
  - brummbach 10 yellow
  - brummbach 1 red minute 84 ban 3
- {home: theke, away: dachsgruen, score: '0:0', shootout: '2:3'}
parts:
- clubs/theke 9fefed896814
- pairings 6fc9423ada5e
- prize ab3cfe23968e
inputs: c1b1891df2fdc17e7ff06e2e9e8cc2f4228b714267c4c1498c715747539f0f4a
previous: 2c5c37d8fdbfa7d1d8db88379bffc7d73dbc65ea504a88465f6688a207f7c4b1
digest: fa52d611a0378a359a6ae8f760fe5ae7cb23408a1b5cb32979a902f641323364
