# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/cup-1
seed: e7805f63405b546a
matches:
- home: brummbach
  away: funkelsee
  score: '3:2'
  events:
  - brummbach 9 goal minute 1
  - brummbach 21 goal minute 20
  - brummbach 15 goal minute 58
  - brummbach 21 yellow
  - brummbach 12 yellow
  - brummbach 13 red minute 57 ban 2
  - funkelsee 16 goal minute 26
  - funkelsee 10 goal minute 58
  - funkelsee 9 yellow
- home: eulenspitz
  away: kiebitzmoor
  score: 0:3
  events:
  - eulenspitz 17 yellow
  - kiebitzmoor 3 goal minute 29
  - kiebitzmoor 16 goal minute 35
  - kiebitzmoor 16 goal minute 84
  - kiebitzmoor 6 yellow
- home: hummelfurt
  away: amselwinkel
  score: 0:2
  events:
  - amselwinkel 10 goal minute 79
  - amselwinkel 15 goal minute 87
table:
- 1 dachsgruen 7
- 2 lurchingen 7
- 3 brummbach 7
- 4 gruetzwalde 7
- 5 hummelfurt 6
- 6 kiebitzmoor 6
- 7 amselwinkel 6
- 8 funkelsee 4
- 9 eulenspitz 3
- 10 muemmelstedt 3
parts:
- byes 79dd8d6bb1c9
- orders/amselwinkel 7e765ca01b81
- orders/brummbach aeccb4597ad6
- orders/eulenspitz 79504bd9f1b4
- orders/funkelsee a27ace46ed20
- orders/hummelfurt 0260235d77a5
- orders/kiebitzmoor c61c29a18e93
- pairings 2e2faeb99845
inputs: c3ccd050b4cb3563ee45e54df8335686fdcce983bd6e463f3bd5d3315d5bb482
previous: d0023e38de8b009d560285485f52aaade368f7db2fa86753f7bb48f41fe5f984
digest: 8944a6e1729a34c45de230552a7e9d670d56462f7a89c3c1f088b6e53a3b3b22
