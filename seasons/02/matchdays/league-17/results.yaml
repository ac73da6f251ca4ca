# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-17
seed: 34d681e1a072803e
matches:
- home: brummbach
  away: amselwinkel
  score: '1:2'
  events:
  - brummbach 15 goal minute 84
  - brummbach 2 yellow
  - brummbach 11 injured minute 44 out 3
  - brummbach 5 injured minute 89 out 2
  - amselwinkel 10 goal minute 10
  - amselwinkel 5 goal minute 55
  - amselwinkel 7 injured minute 45 out 3
- home: dachsgruen
  away: eulenspitz
  score: '6:1'
  events:
  - dachsgruen 10 goal minute 4
  - dachsgruen 11 goal minute 4
  - dachsgruen 3 goal minute 17
  - dachsgruen 9 goal minute 18
  - dachsgruen 16 goal minute 21
  - dachsgruen 13 goal minute 74
  - dachsgruen 16 yellow
  - dachsgruen 4 yellow
  - eulenspitz 4 goal minute 84
  - eulenspitz 11 yellow
- home: gruetzwalde
  away: kiebitzmoor
  score: '3:0'
  events:
  - gruetzwalde 17 goal minute 6
  - gruetzwalde 15 goal minute 9
  - gruetzwalde 15 goal minute 84
  - gruetzwalde 11 yellow
  - gruetzwalde 6 yellow
  - kiebitzmoor 6 yellow
- home: hummelfurt
  away: funkelsee
  score: '3:0'
  events:
  - hummelfurt 13 goal minute 39
  - hummelfurt 16 goal minute 50
  - hummelfurt 12 goal minute 73
  - hummelfurt 9 yellow
  - hummelfurt 4 red minute 79 ban 1
  - funkelsee 13 yellow
  - funkelsee 11 yellow
- home: lurchingen
  away: muemmelstedt
  score: '1:0'
  events:
  - lurchingen 13 goal minute 73
  - lurchingen 10 yellow
  - muemmelstedt 17 yellow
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
- orders/amselwinkel 55b562a375f6
- orders/brummbach d1a5651ffc38
- orders/dachsgruen b466dc5df738
- orders/eulenspitz 5885cbce0bd9
- orders/funkelsee e366ceaf49b1
- orders/gruetzwalde 97a7e806bac6
- orders/hummelfurt 2bdc4899d3a8
- orders/kiebitzmoor a5ad803c82c7
- orders/lurchingen bc62afa1fc09
- orders/muemmelstedt c9778f9ce909
- pairings f7bef4801fc0
inputs: 108c1d2a7b592c68c97c91d059c2f692a5049c0c701be5cd5860ddd62a1b686f
previous: c7103f97a5934eaf6e54e51b73cf2c5b7a158f59fa736195c5a408988ca82966
digest: ca8a93d013f530dac2aac747808dc1783adc8c072aa17f54a9e7e163ace3296c
