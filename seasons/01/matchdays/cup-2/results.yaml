# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/cup-2
seed: c688f5534abfb70d
matches:
- home: funkelsee
  away: eulenspitz
  score: '3:3'
  shootout: '4:5'
  events:
  - funkelsee 11 goal minute 14
  - funkelsee 13 goal minute 14
  - funkelsee 9 goal minute 88
  - funkelsee 9 yellow
  - funkelsee 10 yellow
  - funkelsee 13 yellow
  - funkelsee 11 red minute 49 ban 4
  - eulenspitz 11 goal minute 36
  - eulenspitz 9 goal minute 58
  - eulenspitz 11 goal minute 70
  - eulenspitz 5 yellow
  - eulenspitz 1 yellow
- home: hummelfurt
  away: muemmelstedt
  score: '1:0'
  events:
  - hummelfurt 15 goal minute 57
  - hummelfurt 15 injured minute 85 out 2
  - muemmelstedt 16 yellow
- home: kiebitzmoor
  away: dachsgruen
  score: '2:3'
  events:
  - kiebitzmoor 9 goal minute 34
  - kiebitzmoor 9 goal minute 68
  - kiebitzmoor 16 yellow
  - kiebitzmoor 7 yellow
  - dachsgruen 9 goal minute 13
  - dachsgruen 6 goal minute 22
  - dachsgruen 9 goal minute 22
  - dachsgruen 15 yellow
  - dachsgruen 1 injured minute 72 out 2
- home: lurchingen
  away: gruetzwalde
  score: 0:0
  shootout: '5:3'
  events:
  - lurchingen 7 yellow
  - gruetzwalde 7 yellow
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
- orders/dachsgruen e6d977721c91
- orders/eulenspitz 1c8a8ed76d1b
- orders/funkelsee 3dc4b8bd46e0
- orders/gruetzwalde 9f2e3e4ede6a
- orders/hummelfurt e9f7014a866f
- orders/kiebitzmoor 81090fe8c3ba
- orders/lurchingen e572ca3c3b13
- orders/muemmelstedt 1247856540da
- pairings 6be8433083d4
inputs: 0fec0b24861ed67cba58c6bce0589049147439de9143ee9552d048cae945f60b
previous: 540debbb611d13ce1e259c0a1ac272a6d7faa78419f905b6b8a13efd73806814
digest: 7360420062cbf1d6a1424fce9702814bd893d11fa0d7184a13ef8cc76b3885ea
