# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/cup-1
seed: 5b3163f86c95ebb2
matches:
- home: funkelsee
  away: brummbach
  score: '2:3'
  events:
  - funkelsee 3 goal minute 30
  - funkelsee 3 goal minute 70
  - funkelsee 13 yellow
  - funkelsee 15 yellow
  - funkelsee 18 red minute 22 ban 1
  - brummbach 17 goal minute 3
  - brummbach 3 goal minute 67
  - brummbach 3 goal minute 87
  - brummbach 10 yellow
  - brummbach 6 yellow
  - brummbach 15 yellow
  - brummbach 21 injured minute 36 out 2
- home: lurchingen
  away: amselwinkel
  score: '2:1'
  events:
  - lurchingen 16 goal minute 1
  - lurchingen 4 goal minute 28
  - lurchingen 17 yellow
  - lurchingen 5 yellow
  - lurchingen 6 injured minute 27 out 2
  - amselwinkel 11 goal minute 29
  - amselwinkel 6 yellow
  - amselwinkel 3 injured minute 80 out 1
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
- byes acbb1f9e638e
- orders/amselwinkel 9eaa2b4c9e53
- orders/brummbach 01406440604f
- orders/funkelsee 7e687b809447
- orders/lurchingen d1180e21a784
- pairings 6c9cc0fc44a9
inputs: 389cfb19f510473584b7debdbfed28113508b4f58bd93f0ec2b24a06534e5f95
previous: 3d70fcfbb1a64d8a2c3dfd1e573d5738860f34ba3089cc40a71cd324d7cb7a3d
digest: c23f6d801f0342c1a156a880808953adbe02e17fa454f40f472a14b8861bf8c2
