# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-11
seed: 1be48c7ef072130d
matches:
- home: brummbach
  away: muemmelstedt
  score: '3:0'
  events:
  - brummbach 16 goal minute 2
  - brummbach 6 goal minute 38
  - brummbach 17 goal minute 69
  - brummbach 1 yellow
  - brummbach 10 yellow
  - brummbach 17 yellow
  - brummbach 4 yellow
  - brummbach 5 red minute 44 ban 3
  - muemmelstedt 17 yellow
  - muemmelstedt 11 yellow
  - muemmelstedt 13 yellow
  - muemmelstedt 3 red minute 48 ban 1
  - muemmelstedt 10 injured minute 38 out 1
- home: eulenspitz
  away: hummelfurt
  score: 0:1
  events:
  - eulenspitz 10 yellow
  - hummelfurt 13 goal minute 82
  - hummelfurt 12 yellow
- home: gruetzwalde
  away: amselwinkel
  score: '1:1'
  events:
  - gruetzwalde 6 goal minute 51
  - gruetzwalde 3 yellow
  - gruetzwalde 4 yellow
  - amselwinkel 16 goal minute 87
  - amselwinkel 5 yellow
  - amselwinkel 17 yellow
  - amselwinkel 3 yellow
  - amselwinkel 11 red minute 39 ban 1
- home: kiebitzmoor
  away: dachsgruen
  score: '2:3'
  events:
  - kiebitzmoor 3 goal minute 9
  - kiebitzmoor 3 goal minute 12
  - kiebitzmoor 15 yellow
  - kiebitzmoor 16 yellow
  - kiebitzmoor 1 yellow
  - kiebitzmoor 5 yellow
  - kiebitzmoor 21 injured minute 83 out 1
  - dachsgruen 10 goal minute 50
  - dachsgruen 5 goal minute 57
  - dachsgruen 9 goal minute 71
  - dachsgruen 9 yellow
  - dachsgruen 12 yellow
  - dachsgruen 4 yellow
  - dachsgruen 7 yellow
  - dachsgruen 16 red minute 46 ban 1
  - dachsgruen 12 injured minute 17 out 1
- home: lurchingen
  away: funkelsee
  score: '2:1'
  events:
  - lurchingen 11 goal minute 31
  - lurchingen 9 goal minute 42
  - lurchingen 10 yellow
  - funkelsee 16 goal minute 74
  - funkelsee 15 yellow
  - funkelsee 3 yellow
  - funkelsee 6 yellow
  - funkelsee 10 yellow
  - funkelsee 7 red minute 72 ban 3
  - funkelsee 1 injured minute 6 out 1
  - funkelsee 3 injured minute 73 out 4
table:
- 1 dachsgruen 29
- 2 hummelfurt 18
- 3 amselwinkel 17
- 4 brummbach 16
- 5 kiebitzmoor 15
- 6 funkelsee 13
- 7 lurchingen 13
- 8 muemmelstedt 12
- 9 eulenspitz 11
- 10 gruetzwalde 8
parts:
- orders/amselwinkel 35847e08a116
- orders/brummbach 53df77441a06
- orders/dachsgruen 7360fc6f6ee4
- orders/eulenspitz 6e12a5976ec1
- orders/funkelsee 7ddb2969401f
- orders/gruetzwalde 313b53344209
- orders/hummelfurt 42831083b487
- orders/kiebitzmoor 328d607d9e92
- orders/lurchingen df516031d2a8
- orders/muemmelstedt a19e7378b1ec
- pairings c28ab0c77d9f
inputs: 07ecb9c01c92f33328aa85111dfefc753fe42a53641ad4fa8fcb426993f6b9ce
previous: 3fd62d73f23e8b2a50c9d629f8bfc0c4b312ec05a4a404433b467f9eeee639d0
digest: 228027133aa60cbdb86b8c35134c2110b23214d88b76a3d9501187c9474dae40
