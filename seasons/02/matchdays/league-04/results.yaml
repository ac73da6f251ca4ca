# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-04
seed: 5f5fee743067f128
matches:
- home: amselwinkel
  away: muemmelstedt
  score: '2:1'
  events:
  - amselwinkel 12 goal minute 10
  - amselwinkel 17 goal minute 28
  - amselwinkel 9 yellow
  - amselwinkel 21 yellow
  - amselwinkel 11 yellow
  - amselwinkel 1 red minute 5 ban 2
  - muemmelstedt 9 goal minute 62
  - muemmelstedt 3 yellow
  - muemmelstedt 9 yellow
- home: brummbach
  away: eulenspitz
  score: '2:1'
  events:
  - brummbach 6 goal minute 8
  - brummbach 21 goal minute 15
  - brummbach 15 yellow
  - eulenspitz 15 goal minute 78
  - eulenspitz 11 yellow
- home: dachsgruen
  away: gruetzwalde
  score: '2:0'
  events:
  - dachsgruen 9 goal minute 76
  - dachsgruen 11 goal minute 80
- home: funkelsee
  away: kiebitzmoor
  score: '3:2'
  events:
  - funkelsee 6 goal minute 13
  - funkelsee 6 goal minute 38
  - funkelsee 16 goal minute 50
  - funkelsee 2 yellow
  - kiebitzmoor 16 goal minute 27
  - kiebitzmoor 16 goal minute 43
- home: hummelfurt
  away: lurchingen
  score: '1:1'
  events:
  - hummelfurt 10 goal minute 13
  - lurchingen 9 goal minute 43
  - lurchingen 13 yellow
table:
- 1 dachsgruen 7
- 2 lurchingen 7
- 3 brummbach 7
- 4 gruetzwalde 7
- 5 hummelfurt 6
- 6 kiebitzmoor 6
- 7 amselwinkel 6
- 8 funkelsee 4
- 9 eulenspitz 3
- 10 muemmelstedt 3
parts:
- orders/amselwinkel faf2a1e3e767
- orders/brummbach eb17c6132ea5
- orders/dachsgruen ce6945be4f6f
- orders/eulenspitz 5bc3d33ab8a6
- orders/funkelsee c525500869f6
- orders/gruetzwalde 86ddb3912043
- orders/hummelfurt 1663e6005682
- orders/kiebitzmoor 735b20f66fd3
- orders/lurchingen 256a01a2e5cd
- orders/muemmelstedt b9f318c85d95
- pairings f1d17307a882
inputs: db360434d6d9e8ffc0afa47b369611f539feba6632231e78483df42564696354
previous: a2763484706f72d00d33b31be6911bf61dd51a800e0d8c90e71783ef581f0b5e
digest: d0023e38de8b009d560285485f52aaade368f7db2fa86753f7bb48f41fe5f984
