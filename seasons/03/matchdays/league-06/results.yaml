# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/league-06
seed: 93b81eefa9e05599
matches:
- home: amselwinkel
  away: hummelfurt
  score: '1:0'
  events:
  - amselwinkel 8 goal minute 19
  - amselwinkel 12 yellow
  - hummelfurt 1 yellow
  - hummelfurt 1 injured minute 66 out 6
- home: funkelsee
  away: eulenspitz
  score: '2:1'
  events:
  - funkelsee 18 goal minute 2
  - funkelsee 11 goal minute 16
  - funkelsee 13 yellow
  - eulenspitz 7 goal minute 39
- home: gruetzwalde
  away: dachsgruen
  score: '2:1'
  events:
  - gruetzwalde 17 goal minute 32
  - gruetzwalde 17 goal minute 37
  - gruetzwalde 13 yellow
  - gruetzwalde 16 yellow
  - dachsgruen 3 goal minute 18
  - dachsgruen 4 yellow
  - dachsgruen 16 yellow
  - dachsgruen 13 yellow
  - dachsgruen 11 red minute 90 ban 2
  - dachsgruen 4 injured minute 17 out 1
- home: kiebitzmoor
  away: brummbach
  score: '3:0'
  events:
  - kiebitzmoor 11 goal minute 23
  - kiebitzmoor 3 goal minute 28
  - kiebitzmoor 3 goal minute 76
  - kiebitzmoor 10 yellow
  - brummbach 13 yellow
- home: muemmelstedt
  away: lurchingen
  score: 0:4
  events:
  - muemmelstedt 17 yellow
  - muemmelstedt 1 yellow
  - muemmelstedt 21 yellow
  - muemmelstedt 11 red minute 60 ban 2
  - lurchingen 4 goal minute 10
  - lurchingen 17 goal minute 12
  - lurchingen 4 goal minute 38
  - lurchingen 4 goal minute 48
  - lurchingen 18 yellow
  - lurchingen 4 yellow
table:
- 1 amselwinkel 14
- 2 kiebitzmoor 13
- 3 dachsgruen 12
- 4 gruetzwalde 12
- 5 eulenspitz 8
- 6 brummbach 7
- 7 funkelsee 7
- 8 lurchingen 5
- 9 hummelfurt 3
- 10 muemmelstedt 2
parts:
- orders/amselwinkel cab8d93e15ef
- orders/brummbach c9bdd5e44adc
- orders/dachsgruen d7aadda519be
- orders/eulenspitz ce8bae019fe1
- orders/funkelsee 99b542d862a6
- orders/gruetzwalde e7183b4776bf
- orders/hummelfurt dcf818f6d434
- orders/kiebitzmoor 21f034bbb820
- orders/lurchingen 1804712b7b88
- orders/muemmelstedt d77259b7099e
- pairings 8585c13777cc
inputs: 73ccd62eef7b4f2709c3c2d5786855321f582fe0ec94ca82c15f3ee7fbdc4ded
previous: 8431291c6f3caee42fb3f190b4d78a1a267a78a58c21a923f62a9d1ac1614477
digest: 37f8aa59696f171b8c04c3299b15669a4a4182589eded23bc9ebe31e69804497
