# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-01
seed: d46857a154fb67f0
matches:
- home: brummbach
  away: funkelsee
  score: '5:1'
  events:
  - brummbach 11 goal minute 19
  - brummbach 9 goal minute 58
  - brummbach 12 goal minute 60
  - brummbach 21 goal minute 74
  - brummbach 9 goal minute 81
  - brummbach 9 yellow
  - funkelsee 6 goal minute 77
  - funkelsee 6 yellow
- home: eulenspitz
  away: kiebitzmoor
  score: 0:2
  events:
  - kiebitzmoor 12 goal minute 87
  - kiebitzmoor 3 goal minute 90
- home: gruetzwalde
  away: muemmelstedt
  score: '2:0'
  events:
  - gruetzwalde 13 goal minute 78
  - gruetzwalde 13 goal minute 88
  - gruetzwalde 13 yellow
  - gruetzwalde 5 yellow
  - gruetzwalde 6 yellow
  - gruetzwalde 10 yellow
  - gruetzwalde 5 injured minute 41 out 1
  - muemmelstedt 17 yellow
  - muemmelstedt 10 yellow
  - muemmelstedt 15 yellow
  - muemmelstedt 13 yellow
  - muemmelstedt 1 red minute 7 ban 3
- home: hummelfurt
  away: dachsgruen
  score: '1:1'
  events:
  - hummelfurt 10 goal minute 12
  - hummelfurt 2 yellow
  - hummelfurt 17 yellow
  - hummelfurt 16 injured minute 88 out 1
  - dachsgruen 13 goal minute 21
  - dachsgruen 3 yellow
  - dachsgruen 5 yellow
  - dachsgruen 1 yellow
  - dachsgruen 11 yellow
  - dachsgruen 6 yellow
  - dachsgruen 4 red minute 48 ban 2
- home: lurchingen
  away: amselwinkel
  score: '1:2'
  events:
  - lurchingen 7 goal minute 34
  - lurchingen 3 yellow
  - lurchingen 4 yellow
  - lurchingen 6 yellow
  - amselwinkel 5 goal minute 20
  - amselwinkel 21 goal minute 38
  - amselwinkel 17 yellow
  - amselwinkel 15 yellow
  - amselwinkel 2 injured minute 80 out 2
table:
- 1 brummbach 3
- 2 kiebitzmoor 3
- 3 gruetzwalde 3
- 4 amselwinkel 3
- 5 hummelfurt 1
- 6 dachsgruen 1
- 7 lurchingen 0
- 8 eulenspitz 0
- 9 muemmelstedt 0
- 10 funkelsee 0
parts:
- orders/amselwinkel 176992c92be7
- orders/brummbach c381ef19400a
- orders/dachsgruen 031fcb0f3fea
- orders/eulenspitz b8e90a1bce84
- orders/funkelsee 50079e39e397
- orders/gruetzwalde 37efcca7b39c
- orders/hummelfurt 710613872ec4
- orders/kiebitzmoor 56cb63459448
- orders/lurchingen e8d3c78f550f
- orders/muemmelstedt 01d0654c87ed
- pairings 3c5e3f19c70d
inputs: ac9dacca5d04bca8e9c05d467e8c473acf93aefdffbcd0e309e03f81606799f0
previous: 85d05790dc743ff40c4b8cc330a829b49e84b31db52d0cd52648139e300bef89
digest: d2fdda9a9dca520c553ea754210e5c85aee1590d40389c521785cccd543a355f
