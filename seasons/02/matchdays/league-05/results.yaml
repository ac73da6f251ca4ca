# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-05
seed: ee39c993d64c581e
matches:
- home: eulenspitz
  away: amselwinkel
  score: '1:1'
  events:
  - eulenspitz 9 goal minute 85
  - eulenspitz 3 yellow
  - eulenspitz 15 yellow
  - eulenspitz 3 injured minute 2 out 1
  - amselwinkel 15 goal minute 79
  - amselwinkel 12 yellow
  - amselwinkel 18 yellow
  - amselwinkel 3 yellow
  - amselwinkel 10 red minute 55 ban 1
  - amselwinkel 18 injured minute 21 out 1
- home: gruetzwalde
  away: hummelfurt
  score: '2:3'
  events:
  - gruetzwalde 13 goal minute 34
  - gruetzwalde 12 goal minute 79
  - gruetzwalde 1 yellow
  - gruetzwalde 16 yellow
  - gruetzwalde 4 injured minute 32 out 1
  - hummelfurt 9 goal minute 23
  - hummelfurt 9 goal minute 62
  - hummelfurt 16 goal minute 70
  - hummelfurt 1 yellow
- home: kiebitzmoor
  away: dachsgruen
  score: '2:1'
  events:
  - kiebitzmoor 3 goal minute 8
  - kiebitzmoor 3 goal minute 47
  - kiebitzmoor 1 yellow
  - kiebitzmoor 6 yellow
  - dachsgruen 10 goal minute 62
  - dachsgruen 11 yellow
  - dachsgruen 1 yellow
  - dachsgruen 4 injured minute 51 out 6
- home: lurchingen
  away: brummbach
  score: '3:2'
  events:
  - lurchingen 10 goal minute 9
  - lurchingen 10 goal minute 11
  - lurchingen 15 goal minute 29
  - lurchingen 4 yellow
  - lurchingen 16 yellow
  - lurchingen 10 yellow
  - lurchingen 3 red minute 18 ban 1
  - brummbach 15 goal minute 4
  - brummbach 9 goal minute 88
  - brummbach 3 yellow
  - brummbach 6 red minute 2 ban 2
- home: muemmelstedt
  away: funkelsee
  score: '3:0'
  events:
  - muemmelstedt 6 goal minute 2
  - muemmelstedt 16 goal minute 35
  - muemmelstedt 16 goal minute 70
  - muemmelstedt 3 injured minute 3 out 2
  - muemmelstedt 11 injured minute 5 out 2
  - funkelsee 1 yellow
table:
- 1 lurchingen 10
- 2 hummelfurt 9
- 3 kiebitzmoor 9
- 4 dachsgruen 7
- 5 brummbach 7
- 6 gruetzwalde 7
- 7 amselwinkel 7
- 8 muemmelstedt 6
- 9 eulenspitz 4
- 10 funkelsee 4
parts:
- orders/amselwinkel 15999b67fd9e
- orders/brummbach 6b40b78a4c69
- orders/dachsgruen 7f21e275325f
- orders/eulenspitz 214be645b334
- orders/funkelsee 8dd2662bf5b7
- orders/gruetzwalde e732da96e2e0
- orders/hummelfurt 89b2676d8dff
- orders/kiebitzmoor a593d32239ef
- orders/lurchingen e5e1b8a941b0
- orders/muemmelstedt e0391db5050f
- pairings 476808ebf4ae
inputs: 9c3a9fd1762289c0e1c9db2f0a26e57c3e1ed91bbbca3b9b96c7e422c7356f6e
previous: 8944a6e1729a34c45de230552a7e9d670d56462f7a89c3c1f088b6e53a3b3b22
digest: 85727b7d73b14665fa156686428267252ce2f1857c6b64354584705b10797b21
