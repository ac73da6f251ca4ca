# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/league-10
seed: 58a209752475adae
matches:
- home: dachsgruen
  away: amselwinkel
  score: 0:1
  events:
  - dachsgruen 10 yellow
  - dachsgruen 17 yellow
  - dachsgruen 16 red minute 86 ban 4
  - dachsgruen 13 injured minute 31 out 4
  - dachsgruen 15 injured minute 41 out 2
  - amselwinkel 17 goal minute 54
  - amselwinkel 15 yellow
  - amselwinkel 8 yellow
  - amselwinkel 10 yellow
  - amselwinkel 7 red minute 80 ban 1
- home: eulenspitz
  away: brummbach
  score: '6:2'
  events:
  - eulenspitz 3 goal minute 37
  - eulenspitz 17 goal minute 54
  - eulenspitz 17 goal minute 60
  - eulenspitz 22 goal minute 68
  - eulenspitz 17 goal minute 74
  - eulenspitz 17 goal minute 85
  - eulenspitz 22 yellow
  - eulenspitz 23 yellow
  - eulenspitz 1 yellow
  - eulenspitz 18 injured minute 47 out 2
  - eulenspitz 16 injured minute 76 out 2
  - brummbach 13 goal minute 47
  - brummbach 15 goal minute 49
  - brummbach 10 yellow
  - brummbach 13 yellow
  - brummbach 5 red minute 47 ban 2
- home: funkelsee
  away: muemmelstedt
  score: '5:2'
  events:
  - funkelsee 5 goal minute 7
  - funkelsee 15 goal minute 25
  - funkelsee 11 goal minute 47
  - funkelsee 13 goal minute 71
  - funkelsee 3 goal minute 76
  - muemmelstedt 16 goal minute 23
  - muemmelstedt 16 goal minute 35
- home: gruetzwalde
  away: kiebitzmoor
  score: '2:3'
  events:
  - gruetzwalde 16 goal minute 55
  - gruetzwalde 4 goal minute 75
  - gruetzwalde 16 yellow
  - gruetzwalde 6 yellow
  - kiebitzmoor 3 goal minute 4
  - kiebitzmoor 3 goal minute 5
  - kiebitzmoor 10 goal minute 14
  - kiebitzmoor 11 yellow
  - kiebitzmoor 1 injured minute 1 out 1
- home: hummelfurt
  away: lurchingen
  score: '1:2'
  events:
  - hummelfurt 5 goal minute 21
  - hummelfurt 7 yellow
  - hummelfurt 21 injured minute 30 out 1
  - lurchingen 4 goal minute 23
  - lurchingen 6 goal minute 26
  - lurchingen 18 yellow
table:
- 1 kiebitzmoor 22
- 2 amselwinkel 21
- 3 eulenspitz 20
- 4 dachsgruen 18
- 5 gruetzwalde 13
- 6 lurchingen 13
- 7 funkelsee 12
- 8 brummbach 9
- 9 hummelfurt 7
- 10 muemmelstedt 3
parts:
- orders/amselwinkel ddd5e60b1354
- orders/brummbach ec1c3facc757
- orders/dachsgruen 6856016a3462
- orders/eulenspitz e2dd1930b1e1
- orders/funkelsee c7d185125f35
- orders/gruetzwalde a778329b03cc
- orders/hummelfurt c607904474d1
- orders/kiebitzmoor 0515ee8e3b45
- orders/lurchingen fe887c7dfd57
- orders/muemmelstedt 58c0cf831113
- pairings 208c94f79848
inputs: 5555d0db1a4d6067c3ce94ec0cc1297424277310c7de2f23407ea015f5724a93
previous: a6ca01896e31f7dbcf31f61e6ce044dde94ae5db24afa1ca47b91e3514195e09
digest: 084de79080aecf74484abaae93aa8f96d6b9bb411a947ca9d8fa44cd7c96519f
