# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-03
seed: 52281c8e0fe02b94
matches:
- home: brummbach
  away: hummelfurt
  score: 0:0
  events:
  - brummbach 9 yellow
  - hummelfurt 12 yellow
  - hummelfurt 21 yellow
  - hummelfurt 15 injured minute 51 out 3
- home: eulenspitz
  away: muemmelstedt
  score: '3:0'
  events:
  - eulenspitz 16 goal minute 44
  - eulenspitz 3 goal minute 47
  - eulenspitz 11 goal minute 71
  - eulenspitz 15 yellow
  - muemmelstedt 2 yellow
  - muemmelstedt 2 injured minute 30 out 4
- home: gruetzwalde
  away: funkelsee
  score: '1:1'
  events:
  - gruetzwalde 3 goal minute 82
  - gruetzwalde 1 yellow
  - gruetzwalde 3 yellow
  - gruetzwalde 16 yellow
  - gruetzwalde 6 injured minute 29 out 2
  - funkelsee 15 goal minute 17
  - funkelsee 4 yellow
  - funkelsee 10 yellow
  - funkelsee 9 yellow
  - funkelsee 3 yellow
  - funkelsee 1 red minute 16 ban 2
  - funkelsee 15 injured minute 65 out 2
- home: kiebitzmoor
  away: amselwinkel
  score: '2:1'
  events:
  - kiebitzmoor 12 goal minute 51
  - kiebitzmoor 3 goal minute 65
  - kiebitzmoor 4 yellow
  - kiebitzmoor 6 yellow
  - kiebitzmoor 15 red minute 56 ban 3
  - kiebitzmoor 9 injured minute 10 out 3
  - amselwinkel 17 goal minute 64
  - amselwinkel 21 yellow
  - amselwinkel 3 yellow
  - amselwinkel 7 yellow
  - amselwinkel 4 red minute 31 ban 1
- home: lurchingen
  away: dachsgruen
  score: '2:1'
  events:
  - lurchingen 15 goal minute 19
  - lurchingen 17 goal minute 75
  - lurchingen 10 yellow
  - lurchingen 13 yellow
  - dachsgruen 13 goal minute 50
  - dachsgruen 13 yellow
  - dachsgruen 5 red minute 20 ban 2
  - dachsgruen 15 injured minute 10 out 2
table:
- 1 gruetzwalde 7
- 2 lurchingen 6
- 3 kiebitzmoor 6
- 4 hummelfurt 5
- 5 dachsgruen 4
- 6 brummbach 4
- 7 eulenspitz 3
- 8 amselwinkel 3
- 9 muemmelstedt 3
- 10 funkelsee 1
parts:
- orders/amselwinkel 41727c21572f
- orders/brummbach b7d70981700c
- orders/dachsgruen 7eaa1f776294
- orders/eulenspitz 222c63a5440d
- orders/funkelsee abbba3866c46
- orders/gruetzwalde c2f73e6a0269
- orders/hummelfurt f2c4f12b5944
- orders/kiebitzmoor 456f7892952b
- orders/lurchingen 79326d2ba63e
- orders/muemmelstedt 9d39f6ebfdc6
- pairings 0eba71842a2a
inputs: f4763f2a144c66d8de9f67863917f1a119c13951abd9462795c0107b81f0fecc
previous: 7c31287bc01efb89e225d03f75779f3f2924ab965ca68ba312a233c96448a857
digest: a2763484706f72d00d33b31be6911bf61dd51a800e0d8c90e71783ef581f0b5e
