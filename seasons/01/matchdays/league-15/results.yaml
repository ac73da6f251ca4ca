# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-15
seed: 6774a3cd8947a9c7
matches:
- home: brummbach
  away: kiebitzmoor
  score: 0:1
  events:
  - brummbach 6 yellow
  - brummbach 10 yellow
  - kiebitzmoor 17 goal minute 17
  - kiebitzmoor 11 yellow
  - kiebitzmoor 4 yellow
  - kiebitzmoor 10 yellow
  - kiebitzmoor 5 yellow
  - kiebitzmoor 3 red minute 23 ban 2
- home: funkelsee
  away: dachsgruen
  score: '1:1'
  events:
  - funkelsee 6 goal minute 82
  - funkelsee 16 yellow
  - funkelsee 5 yellow
  - funkelsee 15 injured minute 31 out 2
  - funkelsee 17 injured minute 75 out 1
  - dachsgruen 15 goal minute 73
  - dachsgruen 1 yellow
  - dachsgruen 5 yellow
- home: gruetzwalde
  away: hummelfurt
  score: '2:2'
  events:
  - gruetzwalde 17 goal minute 62
  - gruetzwalde 11 goal minute 64
  - gruetzwalde 17 yellow
  - gruetzwalde 5 yellow
  - gruetzwalde 7 yellow
  - gruetzwalde 15 red minute 34 ban 2
  - hummelfurt 21 goal minute 14
  - hummelfurt 11 goal minute 16
  - hummelfurt 5 yellow
  - hummelfurt 1 yellow
  - hummelfurt 5 injured minute 63 out 4
  - hummelfurt 16 injured minute 82 out 1
- home: lurchingen
  away: eulenspitz
  score: '1:1'
  events:
  - lurchingen 16 goal minute 39
  - lurchingen 17 yellow
  - lurchingen 6 yellow
  - lurchingen 3 yellow
  - lurchingen 5 injured minute 12 out 2
  - eulenspitz 17 goal minute 36
  - eulenspitz 13 yellow
  - eulenspitz 5 yellow
  - eulenspitz 1 yellow
  - eulenspitz 8 yellow
  - eulenspitz 15 yellow
  - eulenspitz 12 red minute 69 ban 2
  - eulenspitz 8 injured minute 15 out 2
  - eulenspitz 5 injured minute 63 out 1
- home: muemmelstedt
  away: amselwinkel
  score: '2:0'
  events:
  - muemmelstedt 11 goal minute 4
  - muemmelstedt 12 goal minute 60
  - muemmelstedt 4 yellow
  - muemmelstedt 6 yellow
  - muemmelstedt 15 yellow
  - muemmelstedt 3 yellow
  - muemmelstedt 9 red minute 85 ban 1
  - muemmelstedt 6 injured minute 87 out 3
  - amselwinkel 12 yellow
  - amselwinkel 15 yellow
  - amselwinkel 9 yellow
  - amselwinkel 16 yellow
  - amselwinkel 11 red minute 52 ban 2
table:
- 1 dachsgruen 31
- 2 brummbach 23
- 3 hummelfurt 23
- 4 lurchingen 23
- 5 kiebitzmoor 22
- 6 amselwinkel 20
- 7 muemmelstedt 17
- 8 eulenspitz 16
- 9 funkelsee 15
- 10 gruetzwalde 14
parts:
- orders/amselwinkel 1be2ab55b13a
- orders/brummbach c5eac7fe96f1
- orders/dachsgruen 55429431304d
- orders/eulenspitz 4bf2632dbedb
- orders/funkelsee 6a339edcd239
- orders/gruetzwalde 162f84391161
- orders/hummelfurt ad111fac68e5
- orders/kiebitzmoor 748975fcfa59
- orders/lurchingen 0a392d256c63
- orders/muemmelstedt 197f3e74e50f
- pairings d1ceab96e26c
inputs: 05f90c043c7db3308e9249ba51731dd858051c69a8bba4be192d577b26c63d11
previous: 59d12f53994f4c6779e4b2cf7df1bb6019da95f89a1771a704d18da0578ea4aa
digest: a2551d373118ec1e21aa6d0503ca64f9c01287499952a5553f2a62cff9761cc5
