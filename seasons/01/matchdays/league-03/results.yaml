# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-03
seed: cff1b4e612ec6316
matches:
- home: amselwinkel
  away: gruetzwalde
  score: 0:0
  events:
  - amselwinkel 4 yellow
  - amselwinkel 11 yellow
  - amselwinkel 6 yellow
  - amselwinkel 12 red minute 31 ban 1
  - gruetzwalde 3 yellow
  - gruetzwalde 16 yellow
  - gruetzwalde 7 injured minute 14 out 1
- home: dachsgruen
  away: kiebitzmoor
  score: '2:1'
  events:
  - dachsgruen 9 goal minute 67
  - dachsgruen 9 goal minute 79
  - dachsgruen 16 yellow
  - dachsgruen 5 yellow
  - dachsgruen 7 red minute 18 ban 1
  - dachsgruen 4 injured minute 11 out 2
  - kiebitzmoor 16 goal minute 34
  - kiebitzmoor 10 yellow
  - kiebitzmoor 11 yellow
  - kiebitzmoor 9 yellow
  - kiebitzmoor 4 red minute 67 ban 2
  - kiebitzmoor 9 injured minute 33 out 1
- home: funkelsee
  away: lurchingen
  score: '1:0'
  events:
  - funkelsee 16 goal minute 51
  - lurchingen 3 yellow
- home: hummelfurt
  away: eulenspitz
  score: '1:1'
  events:
  - hummelfurt 17 goal minute 58
  - hummelfurt 6 yellow
  - hummelfurt 16 yellow
  - hummelfurt 11 red minute 25 ban 2
  - eulenspitz 16 goal minute 64
  - eulenspitz 15 yellow
  - eulenspitz 16 yellow
  - eulenspitz 6 yellow
  - eulenspitz 1 red minute 47 ban 1
  - eulenspitz 11 injured minute 68 out 1
- home: muemmelstedt
  away: brummbach
  score: '1:0'
  events:
  - muemmelstedt 15 goal minute 6
  - muemmelstedt 17 yellow
  - muemmelstedt 6 yellow
  - muemmelstedt 10 injured minute 11 out 1
  - brummbach 15 yellow
  - brummbach 1 injured minute 58 out 2
table:
- 1 muemmelstedt 7
- 2 dachsgruen 7
- 3 funkelsee 6
- 4 hummelfurt 5
- 5 amselwinkel 5
- 6 brummbach 3
- 7 lurchingen 3
- 8 kiebitzmoor 2
- 9 eulenspitz 1
- 10 gruetzwalde 1
parts:
- orders/amselwinkel 9bc64fc68ebc
- orders/brummbach c0f82db32e1f
- orders/dachsgruen 7252bf7cbe0d
- orders/eulenspitz 37ee9bdcf8ee
- orders/funkelsee 8b20f369511e
- orders/gruetzwalde 2e4c6944dfd3
- orders/hummelfurt c45fda73d4ed
- orders/kiebitzmoor dae4197b2c8a
- orders/lurchingen 11f42d8c0dd4
- orders/muemmelstedt 22cb606e14b8
- pairings 3d611993d6f7
inputs: 6e56a47368bbcfca90227a41e70a67b8794b81c425283ba357313e32e3eb49d0
previous: 84db1e28400e2ab54e1b5fbecf817352dcaf90dfd2a081c109942a2eb0cf18b0
digest: 64b1c818d59acf7ba61f63559471e07f2005972d1dd58461dde58fea20b2a26a
