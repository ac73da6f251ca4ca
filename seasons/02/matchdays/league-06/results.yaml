# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-06
seed: 359521c961516330
matches:
- home: brummbach
  away: gruetzwalde
  score: '1:2'
  events:
  - brummbach 11 goal minute 81
  - brummbach 4 yellow
  - brummbach 12 injured minute 75 out 2
  - gruetzwalde 16 goal minute 15
  - gruetzwalde 5 goal minute 69
  - gruetzwalde 12 yellow
  - gruetzwalde 9 yellow
- home: dachsgruen
  away: muemmelstedt
  score: '3:1'
  events:
  - dachsgruen 10 goal minute 11
  - dachsgruen 9 goal minute 51
  - dachsgruen 15 goal minute 59
  - dachsgruen 10 yellow
  - dachsgruen 11 yellow
  - muemmelstedt 16 goal minute 84
  - muemmelstedt 13 yellow
  - muemmelstedt 10 yellow
- home: funkelsee
  away: amselwinkel
  score: '4:1'
  events:
  - funkelsee 3 goal minute 45
  - funkelsee 3 goal minute 65
  - funkelsee 11 goal minute 69
  - funkelsee 3 goal minute 87
  - funkelsee 1 yellow
  - funkelsee 7 yellow
  - funkelsee 7 injured minute 17 out 1
  - amselwinkel 12 goal minute 10
  - amselwinkel 1 yellow
  - amselwinkel 17 yellow
- home: hummelfurt
  away: kiebitzmoor
  score: '3:1'
  events:
  - hummelfurt 16 goal minute 10
  - hummelfurt 13 goal minute 41
  - hummelfurt 9 goal minute 82
  - hummelfurt 17 yellow
  - kiebitzmoor 6 goal minute 77
  - kiebitzmoor 10 yellow
  - kiebitzmoor 21 yellow
- home: lurchingen
  away: eulenspitz
  score: '2:1'
  events:
  - lurchingen 9 goal minute 13
  - lurchingen 13 goal minute 44
  - lurchingen 1 yellow
  - lurchingen 15 yellow
  - lurchingen 4 yellow
  - lurchingen 9 red minute 77 ban 1
  - lurchingen 16 injured minute 13 out 1
  - eulenspitz 15 goal minute 30
  - eulenspitz 17 yellow
  - eulenspitz 11 yellow
  - eulenspitz 1 yellow
table:
- 1 lurchingen 13
- 2 hummelfurt 12
- 3 dachsgruen 10
- 4 gruetzwalde 10
- 5 kiebitzmoor 9
- 6 brummbach 7
- 7 amselwinkel 7
- 8 funkelsee 7
- 9 muemmelstedt 6
- 10 eulenspitz 4
parts:
- orders/amselwinkel 7a9d60e48648
- orders/brummbach 99553660c8dc
- orders/dachsgruen abb2de99db9d
- orders/eulenspitz e2d9171caed4
- orders/funkelsee ab6b0d3bc662
- orders/gruetzwalde 3b3b16e7638a
- orders/hummelfurt 3235eb8cb908
- orders/kiebitzmoor 7384726da119
- orders/lurchingen ef6ce93b9b41
- orders/muemmelstedt 644dcdd6de95
- pairings 570af496dd48
inputs: a6958fd2a122049fabb42150c5c00d1b7e64e3e9dcdcb6b983baa601a6126406
previous: 85727b7d73b14665fa156686428267252ce2f1857c6b64354584705b10797b21
digest: f023c9b837a397107c553a5be729d06cb3895f32b261e1430c353b164a8a23ce
