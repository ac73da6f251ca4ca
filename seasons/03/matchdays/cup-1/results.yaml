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
parts:
- byes acbb1f9e638e
- orders/amselwinkel 9eaa2b4c9e53
- orders/brummbach 01406440604f
- orders/funkelsee 7e687b809447
- orders/lurchingen d1180e21a784
- pairings 6c9cc0fc44a9
inputs: 389cfb19f510473584b7debdbfed28113508b4f58bd93f0ec2b24a06534e5f95
previous: 96f008c3c4bce54ccd0096180c7e679e121fe0186e08cf4d4a96f05a0e5a73da
digest: 379c5adb8d194dd33fcb271dc9841f480c936b513746fa81f4b00adbd98afad5
