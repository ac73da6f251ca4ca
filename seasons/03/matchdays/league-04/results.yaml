# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/league-04
seed: 6daec767af150316
matches:
- home: amselwinkel
  away: gruetzwalde
  score: '2:1'
  events:
  - amselwinkel 17 goal minute 38
  - amselwinkel 17 goal minute 90
  - amselwinkel 21 yellow
  - amselwinkel 6 yellow
  - amselwinkel 1 yellow
  - amselwinkel 7 red minute 46 ban 1
  - amselwinkel 13 injured minute 38 out 1
  - gruetzwalde 5 goal minute 33
  - gruetzwalde 15 yellow
  - gruetzwalde 5 yellow
  - gruetzwalde 9 injured minute 9 out 2
- home: brummbach
  away: lurchingen
  score: '4:0'
  events:
  - brummbach 6 goal minute 7
  - brummbach 15 goal minute 34
  - brummbach 15 goal minute 68
  - brummbach 15 goal minute 74
  - brummbach 15 yellow
  - brummbach 17 yellow
- home: funkelsee
  away: dachsgruen
  score: '1:3'
  events:
  - funkelsee 15 goal minute 31
  - funkelsee 1 injured minute 16 out 1
  - dachsgruen 15 goal minute 37
  - dachsgruen 3 goal minute 39
  - dachsgruen 15 goal minute 51
  - dachsgruen 15 yellow
- home: kiebitzmoor
  away: hummelfurt
  score: '3:1'
  events:
  - kiebitzmoor 16 goal minute 38
  - kiebitzmoor 16 goal minute 41
  - kiebitzmoor 11 goal minute 56
  - kiebitzmoor 13 yellow
  - kiebitzmoor 6 injured minute 39 out 6
  - kiebitzmoor 12 injured minute 51 out 1
  - hummelfurt 18 goal minute 82
  - hummelfurt 9 yellow
  - hummelfurt 16 yellow
  - hummelfurt 5 injured minute 46 out 1
  - hummelfurt 12 injured minute 52 out 1
- home: muemmelstedt
  away: eulenspitz
  score: 0:0
  events:
  - muemmelstedt 6 yellow
  - muemmelstedt 1 yellow
  - muemmelstedt 3 yellow
  - muemmelstedt 11 yellow
  - muemmelstedt 8 red minute 70 ban 3
  - muemmelstedt 6 injured minute 1 out 1
  - muemmelstedt 3 injured minute 62 out 1
  - eulenspitz 22 yellow
  - eulenspitz 6 yellow
table:
- 1 amselwinkel 10
- 2 dachsgruen 9
- 3 kiebitzmoor 9
- 4 brummbach 7
- 5 eulenspitz 7
- 6 gruetzwalde 6
- 7 funkelsee 4
- 8 hummelfurt 2
- 9 muemmelstedt 1
- 10 lurchingen 1
parts:
- orders/amselwinkel 1a720cabaa17
- orders/brummbach e2ab8e0cdcf7
- orders/dachsgruen 299c88ea66ab
- orders/eulenspitz 4170cf0a8d5b
- orders/funkelsee 2b3d6018ef7f
- orders/gruetzwalde 5053c9186681
- orders/hummelfurt 2673c7589cd7
- orders/kiebitzmoor 341a33c6ef42
- orders/lurchingen 607de2704b8b
- orders/muemmelstedt 81b7242257f1
- pairings f40f6eaacc6e
inputs: 9c44d20f6b125936f895609eb0dffd0f56b2c855e3fe32eb2bde3399143a80d4
previous: 87faa8cdd96fb132fc5828db7e25f16e4c6516eb3805194c646d9dc07cd7b6a9
digest: 3d70fcfbb1a64d8a2c3dfd1e573d5738860f34ba3089cc40a71cd324d7cb7a3d
