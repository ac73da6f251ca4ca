# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-18
seed: 0ac830a69567c083
matches:
- home: amselwinkel
  away: lurchingen
  score: '2:1'
  events:
  - amselwinkel 5 goal minute 39
  - amselwinkel 5 goal minute 88
  - amselwinkel 6 yellow
  - lurchingen 17 goal minute 36
  - lurchingen 7 yellow
  - lurchingen 6 yellow
  - lurchingen 4 yellow
  - lurchingen 3 red minute 9 ban 3
- home: dachsgruen
  away: hummelfurt
  score: '2:2'
  events:
  - dachsgruen 17 goal minute 60
  - dachsgruen 9 goal minute 81
  - dachsgruen 17 yellow
  - hummelfurt 5 goal minute 37
  - hummelfurt 13 goal minute 51
  - hummelfurt 3 yellow
- home: funkelsee
  away: brummbach
  score: 0:0
  events:
  - funkelsee 3 yellow
  - funkelsee 4 yellow
  - brummbach 10 yellow
  - brummbach 17 yellow
  - brummbach 7 injured minute 4 out 2
- home: kiebitzmoor
  away: eulenspitz
  score: '3:1'
  events:
  - kiebitzmoor 10 goal minute 3
  - kiebitzmoor 3 goal minute 25
  - kiebitzmoor 3 goal minute 46
  - kiebitzmoor 11 yellow
  - eulenspitz 3 goal minute 24
  - eulenspitz 16 yellow
  - eulenspitz 3 yellow
  - eulenspitz 9 yellow
  - eulenspitz 5 red minute 68 ban 1
  - eulenspitz 9 injured minute 83 out 1
- home: muemmelstedt
  away: gruetzwalde
  score: '1:2'
  events:
  - muemmelstedt 6 goal minute 7
  - gruetzwalde 5 goal minute 26
  - gruetzwalde 10 goal minute 39
  - gruetzwalde 15 yellow
table:
- 1 lurchingen 31
- 2 dachsgruen 28
- 3 kiebitzmoor 28
- 4 muemmelstedt 28
- 5 amselwinkel 28
- 6 gruetzwalde 28
- 7 hummelfurt 25
- 8 funkelsee 22
- 9 eulenspitz 18
- 10 brummbach 14
parts:
- orders/amselwinkel 61621cc73726
- orders/brummbach 13e1b2bac467
- orders/dachsgruen f3898e07d29e
- orders/eulenspitz 0111eec55bfc
- orders/funkelsee a5ca49902fe5
- orders/gruetzwalde cd7a840e6a30
- orders/hummelfurt 162f574b34c1
- orders/kiebitzmoor 08f1aac6220a
- orders/lurchingen 6d11e199669e
- orders/muemmelstedt af086d395efe
- pairings b8e04aa1b9a3
inputs: abb24b6468d16dec77c2cd3404958db6c8a1d2499b161611aa17f093481a492c
previous: 75e187673ab61808cd546ea4adc8cbff3bb136e40c4683c4fcd7e64b6395e5c8
digest: 73e5e1364124025b6a1a5541a336391b44a3b0ef9b7b9fcabf21bba1c43106a7
