# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-02
seed: ee8a093afae6df5b
matches:
- home: amselwinkel
  away: gruetzwalde
  score: '1:2'
  events:
  - amselwinkel 12 goal minute 5
  - amselwinkel 12 yellow
  - amselwinkel 5 yellow
  - amselwinkel 17 yellow
  - amselwinkel 6 red minute 20 ban 2
  - amselwinkel 5 injured minute 30 out 6
  - amselwinkel 13 injured minute 46 out 3
  - gruetzwalde 16 goal minute 16
  - gruetzwalde 9 goal minute 23
  - gruetzwalde 4 yellow
  - gruetzwalde 6 yellow
  - gruetzwalde 12 yellow
  - gruetzwalde 15 red minute 61 ban 1
- home: dachsgruen
  away: brummbach
  score: '3:0'
  events:
  - dachsgruen 6 goal minute 22
  - dachsgruen 15 goal minute 30
  - dachsgruen 15 goal minute 86
  - dachsgruen 11 yellow
  - brummbach 1 yellow
  - brummbach 1 injured minute 35 out 2
  - brummbach 11 injured minute 38 out 2
- home: funkelsee
  away: lurchingen
  score: '2:4'
  events:
  - funkelsee 11 goal minute 7
  - funkelsee 3 goal minute 23
  - funkelsee 7 yellow
  - funkelsee 13 yellow
  - lurchingen 13 goal minute 13
  - lurchingen 9 goal minute 50
  - lurchingen 6 goal minute 60
  - lurchingen 9 goal minute 83
  - lurchingen 4 yellow
  - lurchingen 15 yellow
- home: hummelfurt
  away: eulenspitz
  score: '3:1'
  events:
  - hummelfurt 9 goal minute 23
  - hummelfurt 12 goal minute 29
  - hummelfurt 12 goal minute 57
  - hummelfurt 21 yellow
  - hummelfurt 13 yellow
  - hummelfurt 1 yellow
  - hummelfurt 11 red minute 43 ban 1
  - hummelfurt 1 injured minute 12 out 1
  - eulenspitz 15 goal minute 33
  - eulenspitz 3 yellow
  - eulenspitz 4 yellow
  - eulenspitz 6 injured minute 66 out 2
  - eulenspitz 4 injured minute 89 out 2
- home: muemmelstedt
  away: kiebitzmoor
  score: '2:1'
  events:
  - muemmelstedt 16 goal minute 71
  - muemmelstedt 17 goal minute 84
  - muemmelstedt 9 yellow
  - muemmelstedt 2 yellow
  - kiebitzmoor 12 goal minute 40
  - kiebitzmoor 15 yellow
  - kiebitzmoor 4 yellow
table:
- 1 gruetzwalde 6
- 2 dachsgruen 4
- 3 hummelfurt 4
- 4 brummbach 3
- 5 lurchingen 3
- 6 kiebitzmoor 3
- 7 amselwinkel 3
- 8 muemmelstedt 3
- 9 eulenspitz 0
- 10 funkelsee 0
parts:
- orders/amselwinkel 543bafe956a5
- orders/brummbach 3d17b79aa33a
- orders/dachsgruen 087196e590b4
- orders/eulenspitz c7b7a15d17ce
- orders/funkelsee 9c0f9ec317bc
- orders/gruetzwalde 4e14635c3efe
- orders/hummelfurt e70efa478efb
- orders/kiebitzmoor e124c0e3dbfd
- orders/lurchingen 39d30f22bc29
- orders/muemmelstedt d03fc9b94352
- pairings 0d3c12e7d96e
inputs: c08595b9e64f26fb157507d1ec8058d01ef70fc78227c9eb1267b6b021360f30
previous: d2fdda9a9dca520c553ea754210e5c85aee1590d40389c521785cccd543a355f
digest: 7c31287bc01efb89e225d03f75779f3f2924ab965ca68ba312a233c96448a857
