# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/league-11
seed: 251b6e5666d707a2
matches:
- home: amselwinkel
  away: funkelsee
  score: '5:0'
  events:
  - amselwinkel 12 goal minute 5
  - amselwinkel 5 goal minute 10
  - amselwinkel 3 goal minute 32
  - amselwinkel 15 goal minute 53
  - amselwinkel 18 goal minute 57
  - amselwinkel 10 yellow
  - amselwinkel 8 yellow
  - amselwinkel 12 yellow
  - funkelsee 7 yellow
  - funkelsee 22 yellow
  - funkelsee 11 yellow
  - funkelsee 10 red minute 15 ban 2
  - funkelsee 13 injured minute 31 out 2
- home: brummbach
  away: hummelfurt
  score: '2:0'
  events:
  - brummbach 11 goal minute 22
  - brummbach 17 goal minute 44
  - brummbach 3 yellow
  - brummbach 3 injured minute 32 out 4
  - hummelfurt 17 yellow
- home: kiebitzmoor
  away: eulenspitz
  score: '1:0'
  events:
  - kiebitzmoor 3 goal minute 86
  - kiebitzmoor 12 yellow
  - kiebitzmoor 2 yellow
  - kiebitzmoor 11 injured minute 65 out 3
  - eulenspitz 1 yellow
  - eulenspitz 22 yellow
  - eulenspitz 7 injured minute 86 out 1
- home: lurchingen
  away: dachsgruen
  score: '2:1'
  events:
  - lurchingen 10 goal minute 68
  - lurchingen 15 goal minute 77
  - lurchingen 1 yellow
  - lurchingen 9 yellow
  - lurchingen 13 red minute 8 ban 2
  - dachsgruen 18 goal minute 89
  - dachsgruen 9 yellow
  - dachsgruen 4 yellow
  - dachsgruen 6 yellow
- home: muemmelstedt
  away: gruetzwalde
  score: '3:0'
  events:
  - muemmelstedt 13 goal minute 2
  - muemmelstedt 16 goal minute 22
  - muemmelstedt 16 goal minute 40
  - muemmelstedt 3 injured minute 72 out 6
  - gruetzwalde 1 yellow
  - gruetzwalde 3 injured minute 90 out 2
table:
- 1 kiebitzmoor 25
- 2 amselwinkel 24
- 3 eulenspitz 20
- 4 dachsgruen 18
- 5 lurchingen 16
- 6 gruetzwalde 13
- 7 brummbach 12
- 8 funkelsee 12
- 9 hummelfurt 7
- 10 muemmelstedt 6
parts:
- orders/amselwinkel 095bffcfb23c
- orders/brummbach 3ff6261b56c7
- orders/dachsgruen a0614fe00206
- orders/eulenspitz b9cc3e3804a5
- orders/funkelsee 29c4ccf560fd
- orders/gruetzwalde b238254357fb
- orders/hummelfurt e34db9ddfb7b
- orders/kiebitzmoor 28c93e212117
- orders/lurchingen 78187985acba
- orders/muemmelstedt 15b5fea21141
- pairings bac26b997454
inputs: 95e6311f4a6c8526e03cc4e55f37daa42938608c022c80d550224a8a3278c780
previous: 084de79080aecf74484abaae93aa8f96d6b9bb411a947ca9d8fa44cd7c96519f
digest: f99371685705f96d9643df350c34b2af25ace01356a141e0a483039f1b6d7949
