# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/league-09
seed: 87a9d14ccd2c30ce
matches:
- home: brummbach
  away: funkelsee
  score: 0:0
  events:
  - brummbach 21 yellow
  - brummbach 6 yellow
  - brummbach 3 yellow
  - brummbach 16 yellow
  - funkelsee 13 yellow
  - funkelsee 11 yellow
  - funkelsee 18 red minute 42 ban 2
- home: dachsgruen
  away: muemmelstedt
  score: '3:0'
  events:
  - dachsgruen 10 goal minute 9
  - dachsgruen 15 goal minute 18
  - dachsgruen 13 goal minute 51
  - dachsgruen 4 yellow
  - dachsgruen 16 yellow
  - dachsgruen 8 yellow
  - muemmelstedt 13 yellow
  - muemmelstedt 1 yellow
  - muemmelstedt 11 red minute 8 ban 4
  - muemmelstedt 1 injured minute 48 out 3
- home: hummelfurt
  away: eulenspitz
  score: '3:4'
  events:
  - hummelfurt 5 goal minute 29
  - hummelfurt 18 goal minute 67
  - hummelfurt 12 goal minute 75
  - hummelfurt 21 yellow
  - hummelfurt 90 yellow
  - hummelfurt 17 yellow
  - hummelfurt 10 injured minute 68 out 4
  - eulenspitz 3 goal minute 34
  - eulenspitz 22 goal minute 37
  - eulenspitz 3 goal minute 60
  - eulenspitz 22 goal minute 79
  - eulenspitz 13 yellow
  - eulenspitz 7 yellow
  - eulenspitz 17 yellow
  - eulenspitz 6 yellow
  - eulenspitz 15 red minute 66 ban 2
  - eulenspitz 6 injured minute 29 out 3
  - eulenspitz 2 injured minute 68 out 4
- home: kiebitzmoor
  away: amselwinkel
  score: '1:0'
  events:
  - kiebitzmoor 10 goal minute 60
- home: lurchingen
  away: gruetzwalde
  score: '2:1'
  events:
  - lurchingen 16 goal minute 24
  - lurchingen 9 goal minute 58
  - lurchingen 1 yellow
  - lurchingen 13 yellow
  - lurchingen 2 red minute 55 ban 2
  - gruetzwalde 3 goal minute 60
  - gruetzwalde 9 yellow
table:
- 1 kiebitzmoor 19
- 2 dachsgruen 18
- 3 amselwinkel 18
- 4 eulenspitz 17
- 5 gruetzwalde 13
- 6 lurchingen 10
- 7 brummbach 9
- 8 funkelsee 9
- 9 hummelfurt 7
- 10 muemmelstedt 3
parts:
- orders/amselwinkel cbb49d63a8ac
- orders/brummbach bf102369e276
- orders/dachsgruen 9330a68e39af
- orders/eulenspitz 8af53ce11f42
- orders/funkelsee c7364caa5f53
- orders/gruetzwalde ea619eb433b7
- orders/hummelfurt a3d9e2e4a8e2
- orders/kiebitzmoor 0bce120cd0b5
- orders/lurchingen 788d5c4099c2
- orders/muemmelstedt 8e36f0cb2df3
- pairings 6d5d3d7dd0ce
inputs: c71e9247e1724b7297fd65dd0c82aab90a8af8769b4478a99d65f8d6904d0845
previous: 448355fb725f724c7251aa6e36f6419cf19a03e18a8244b64e19ba34f25017c5
digest: 2a0faaf5d5dbc8eeb2fedb30affda19f7d69c18d1ce91462209b16bebb5f809a
