# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/cup-4
seed: 800a9c6d3196b850
matches:
- home: gruetzwalde
  away: brummbach
  score: '7:2'
  events:
  - gruetzwalde 15 goal minute 24
  - gruetzwalde 17 goal minute 46
  - gruetzwalde 5 goal minute 51
  - gruetzwalde 10 goal minute 54
  - gruetzwalde 17 goal minute 56
  - gruetzwalde 15 goal minute 66
  - gruetzwalde 5 goal minute 83
  - gruetzwalde 4 yellow
  - gruetzwalde 1 yellow
  - gruetzwalde 3 yellow
  - gruetzwalde 13 red minute 15 ban 1
  - brummbach 15 goal minute 41
  - brummbach 15 goal minute 65
  - brummbach 15 yellow
  - brummbach 18 yellow
table:
- 1 lurchingen 31
- 2 muemmelstedt 28
- 3 dachsgruen 27
- 4 kiebitzmoor 25
- 5 amselwinkel 25
- 6 gruetzwalde 25
- 7 hummelfurt 24
- 8 funkelsee 21
- 9 eulenspitz 18
- 10 brummbach 13
parts:
- orders/brummbach 8e93c4bfd728
- orders/gruetzwalde 441a646b2fe3
- pairings e179cc2ab1ba
inputs: 179dbcb55eac9edaabe6ce8732abfa346054725532a7e03e8d2f59692f475867
previous: ca8a93d013f530dac2aac747808dc1783adc8c072aa17f54a9e7e163ace3296c
digest: 75e187673ab61808cd546ea4adc8cbff3bb136e40c4683c4fcd7e64b6395e5c8
