# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-04
seed: 9419ae6ff8f0424e
matches:
- home: brummbach
  away: amselwinkel
  score: 0:2
  events:
  - brummbach 3 injured minute 43 out 2
  - amselwinkel 4 goal minute 46
  - amselwinkel 9 goal minute 90
  - amselwinkel 16 yellow
  - amselwinkel 6 injured minute 18 out 2
- home: funkelsee
  away: hummelfurt
  score: 0:0
  events:
  - funkelsee 11 yellow
  - hummelfurt 7 yellow
  - hummelfurt 6 injured minute 14 out 1
- home: gruetzwalde
  away: dachsgruen
  score: '1:3'
  events:
  - gruetzwalde 9 goal minute 41
  - gruetzwalde 16 injured minute 12 out 3
  - dachsgruen 16 goal minute 36
  - dachsgruen 12 goal minute 40
  - dachsgruen 9 goal minute 61
  - dachsgruen 5 yellow
  - dachsgruen 3 injured minute 7 out 2
- home: kiebitzmoor
  away: eulenspitz
  score: '1:0'
  events:
  - kiebitzmoor 16 goal minute 58
  - kiebitzmoor 13 yellow
  - kiebitzmoor 17 yellow
  - kiebitzmoor 3 red minute 53 ban 2
  - eulenspitz 2 yellow
  - eulenspitz 12 yellow
  - eulenspitz 16 yellow
  - eulenspitz 15 yellow
  - eulenspitz 13 red minute 38 ban 1
- home: lurchingen
  away: muemmelstedt
  score: '1:1'
  events:
  - lurchingen 11 goal minute 70
  - lurchingen 9 yellow
  - muemmelstedt 16 goal minute 14
  - muemmelstedt 15 yellow
  - muemmelstedt 6 injured minute 41 out 6
table:
- 1 dachsgruen 10
- 2 muemmelstedt 8
- 3 amselwinkel 8
- 4 funkelsee 7
- 5 hummelfurt 6
- 6 kiebitzmoor 5
- 7 lurchingen 4
- 8 brummbach 3
- 9 eulenspitz 1
- 10 gruetzwalde 1
parts:
- orders/amselwinkel 4cfa62b88c81
- orders/brummbach cce53f4c0208
- orders/dachsgruen f69d10822c71
- orders/eulenspitz 5d0549876c90
- orders/funkelsee 29f9fd13c93e
- orders/gruetzwalde 7dbc25277d23
- orders/hummelfurt 8bca27c903b2
- orders/kiebitzmoor 7fc81c533a17
- orders/lurchingen 87548715dec8
- orders/muemmelstedt 1508b90d42a1
- pairings 8da95f0453f4
inputs: 69d0f68dca4313341c4657973530353d80d9c0b6e577bb240085e9389a37456e
previous: 64b1c818d59acf7ba61f63559471e07f2005972d1dd58461dde58fea20b2a26a
digest: c080973988a952be0bd9fdccdfc473dbd1a1d28fe3a84c0c56bdbff7606609a3
