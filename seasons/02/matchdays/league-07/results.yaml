# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-07
seed: 3732266b23c763e6
matches:
- home: amselwinkel
  away: dachsgruen
  score: '3:1'
  events:
  - amselwinkel 12 goal minute 61
  - amselwinkel 17 goal minute 80
  - amselwinkel 12 goal minute 83
  - amselwinkel 10 injured minute 89 out 2
  - dachsgruen 15 goal minute 78
- home: eulenspitz
  away: funkelsee
  score: '3:3'
  events:
  - eulenspitz 11 goal minute 2
  - eulenspitz 15 goal minute 57
  - eulenspitz 15 goal minute 61
  - eulenspitz 13 yellow
  - eulenspitz 6 yellow
  - eulenspitz 1 yellow
  - eulenspitz 11 red minute 48 ban 2
  - eulenspitz 5 injured minute 79 out 1
  - funkelsee 3 goal minute 5
  - funkelsee 3 goal minute 21
  - funkelsee 16 goal minute 79
  - funkelsee 1 yellow
  - funkelsee 3 yellow
- home: gruetzwalde
  away: lurchingen
  score: '3:1'
  events:
  - gruetzwalde 9 goal minute 26
  - gruetzwalde 16 goal minute 35
  - gruetzwalde 5 goal minute 44
  - lurchingen 17 goal minute 71
  - lurchingen 15 yellow
  - lurchingen 1 injured minute 59 out 2
- home: kiebitzmoor
  away: brummbach
  score: '5:1'
  events:
  - kiebitzmoor 13 goal minute 6
  - kiebitzmoor 15 goal minute 7
  - kiebitzmoor 13 goal minute 13
  - kiebitzmoor 21 goal minute 55
  - kiebitzmoor 13 goal minute 71
  - kiebitzmoor 13 yellow
  - brummbach 3 goal minute 76
  - brummbach 10 injured minute 78 out 1
- home: muemmelstedt
  away: hummelfurt
  score: '3:1'
  events:
  - muemmelstedt 10 goal minute 43
  - muemmelstedt 10 goal minute 68
  - muemmelstedt 16 goal minute 70
  - muemmelstedt 6 yellow
  - hummelfurt 9 goal minute 6
  - hummelfurt 16 yellow
  - hummelfurt 13 injured minute 16 out 3
table:
- 1 gruetzwalde 13
- 2 lurchingen 13
- 3 kiebitzmoor 12
- 4 hummelfurt 12
- 5 dachsgruen 10
- 6 amselwinkel 10
- 7 muemmelstedt 9
- 8 funkelsee 8
- 9 brummbach 7
- 10 eulenspitz 5
parts:
- corrections 4a98585df2e9
- orders/amselwinkel cd18e1a6930a
- orders/brummbach 22c2092302a0
- orders/dachsgruen 60000a0739c4
- orders/eulenspitz 401ba1bc0972
- orders/funkelsee bf94a1d81719
- orders/gruetzwalde 0905d307d62f
- orders/hummelfurt 3e2cdc1bd514
- orders/kiebitzmoor a0267a844397
- orders/lurchingen c954803e87b9
- orders/muemmelstedt a1bd095aaa3b
- pairings a29659c5b2a4
inputs: 2a7bb70b587feb9197fd711c19589250f3273ba2749f750815d65af911be9949
previous: f023c9b837a397107c553a5be729d06cb3895f32b261e1430c353b164a8a23ce
digest: 7a5774113274672b6038090b5c79a715a3d50171e8a961a47dac67251c3140a2
