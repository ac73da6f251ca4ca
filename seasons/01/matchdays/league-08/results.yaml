# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-08
seed: 6c30a1a94e9a84e3
matches:
- home: amselwinkel
  away: hummelfurt
  score: '2:1'
  events:
  - amselwinkel 9 goal minute 20
  - amselwinkel 17 goal minute 71
  - amselwinkel 17 yellow
  - hummelfurt 16 goal minute 80
  - hummelfurt 6 yellow
  - hummelfurt 4 injured minute 42 out 1
  - hummelfurt 2 injured minute 66 out 1
- home: brummbach
  away: gruetzwalde
  score: '4:1'
  events:
  - brummbach 10 goal minute 10
  - brummbach 11 goal minute 16
  - brummbach 15 goal minute 24
  - brummbach 12 goal minute 69
  - brummbach 15 yellow
  - brummbach 4 injured minute 3 out 1
  - brummbach 11 injured minute 67 out 1
  - gruetzwalde 15 goal minute 81
  - gruetzwalde 15 yellow
  - gruetzwalde 16 injured minute 35 out 6
  - gruetzwalde 5 injured minute 85 out 2
- home: funkelsee
  away: eulenspitz
  score: '3:1'
  events:
  - funkelsee 7 goal minute 3
  - funkelsee 10 goal minute 20
  - funkelsee 16 goal minute 46
  - funkelsee 5 yellow
  - funkelsee 16 yellow
  - funkelsee 7 yellow
  - funkelsee 12 red minute 34 ban 4
  - eulenspitz 18 goal minute 34
  - eulenspitz 9 yellow
  - eulenspitz 11 yellow
  - eulenspitz 14 red minute 88 ban 3
  - eulenspitz 13 injured minute 62 out 1
- home: lurchingen
  away: kiebitzmoor
  score: '1:0'
  events:
  - lurchingen 9 goal minute 62
  - lurchingen 10 yellow
  - kiebitzmoor 13 yellow
  - kiebitzmoor 3 yellow
  - kiebitzmoor 5 yellow
  - kiebitzmoor 1 red minute 68 ban 2
  - kiebitzmoor 17 injured minute 50 out 1
  - kiebitzmoor 3 injured minute 51 out 1
- home: muemmelstedt
  away: dachsgruen
  score: '2:3'
  events:
  - muemmelstedt 15 goal minute 21
  - muemmelstedt 16 goal minute 73
  - muemmelstedt 11 yellow
  - muemmelstedt 13 yellow
  - muemmelstedt 9 yellow
  - muemmelstedt 10 red minute 42 ban 2
  - muemmelstedt 4 injured minute 69 out 2
  - dachsgruen 9 goal minute 27
  - dachsgruen 3 goal minute 53
  - dachsgruen 15 goal minute 69
  - dachsgruen 3 yellow
  - dachsgruen 9 yellow
  - dachsgruen 5 yellow
  - dachsgruen 4 red minute 17 ban 2
table:
- 1 dachsgruen 22
- 2 amselwinkel 15
- 3 muemmelstedt 12
- 4 hummelfurt 12
- 5 funkelsee 12
- 6 kiebitzmoor 11
- 7 lurchingen 10
- 8 brummbach 9
- 9 eulenspitz 7
- 10 gruetzwalde 1
parts:
- orders/amselwinkel 069810806f80
- orders/brummbach 2cfb1af29fdd
- orders/dachsgruen 856c426be83b
- orders/eulenspitz 7b42c04558c4
- orders/funkelsee 3c70c62556e3
- orders/gruetzwalde 668c4531e710
- orders/hummelfurt ce7ac84c739e
- orders/kiebitzmoor a559fbcd265a
- orders/lurchingen 993c76e713ef
- orders/muemmelstedt db53b59dc700
- pairings 2902bc9631ba
inputs: b997f2b5b661c5eeb9fee93acbe2eb2d81560aa4fc0af238ed72175a22055f22
previous: 390c6cf489c95b04adf0082b6c95d257db736d4ab0ebcaa24f50db4f5f5a37a6
digest: 540debbb611d13ce1e259c0a1ac272a6d7faa78419f905b6b8a13efd73806814
