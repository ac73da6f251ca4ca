# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/league-07
seed: b56484be49abb9e6
matches:
- home: brummbach
  away: muemmelstedt
  score: '1:1'
  events:
  - brummbach 16 goal minute 87
  - brummbach 21 yellow
  - brummbach 3 yellow
  - brummbach 5 injured minute 39 out 3
  - muemmelstedt 3 goal minute 19
  - muemmelstedt 6 yellow
  - muemmelstedt 10 yellow
  - muemmelstedt 5 injured minute 73 out 2
- home: dachsgruen
  away: kiebitzmoor
  score: '2:1'
  events:
  - dachsgruen 17 goal minute 27
  - dachsgruen 1 goal minute 39
  - dachsgruen 2 yellow
  - dachsgruen 10 yellow
  - dachsgruen 17 yellow
  - dachsgruen 6 yellow
  - dachsgruen 3 yellow
  - dachsgruen 9 red minute 58 ban 3
  - dachsgruen 16 injured minute 2 out 1
  - dachsgruen 6 injured minute 90 out 2
  - kiebitzmoor 3 goal minute 24
  - kiebitzmoor 10 yellow
  - kiebitzmoor 1 yellow
  - kiebitzmoor 16 yellow
  - kiebitzmoor 12 red minute 84 ban 3
  - kiebitzmoor 11 injured minute 75 out 2
- home: eulenspitz
  away: gruetzwalde
  score: '2:0'
  events:
  - eulenspitz 3 goal minute 19
  - eulenspitz 5 goal minute 24
  - gruetzwalde 17 yellow
- home: hummelfurt
  away: funkelsee
  score: '3:1'
  events:
  - hummelfurt 5 goal minute 18
  - hummelfurt 17 goal minute 25
  - hummelfurt 17 goal minute 37
  - hummelfurt 17 yellow
  - hummelfurt 16 yellow
  - funkelsee 15 goal minute 80
  - funkelsee 1 yellow
  - funkelsee 10 yellow
- home: lurchingen
  away: amselwinkel
  score: '2:2'
  events:
  - lurchingen 10 goal minute 24
  - lurchingen 13 goal minute 80
  - lurchingen 15 yellow
  - lurchingen 6 injured minute 8 out 1
  - lurchingen 3 injured minute 90 out 2
  - amselwinkel 3 goal minute 33
  - amselwinkel 8 goal minute 86
  - amselwinkel 6 yellow
  - amselwinkel 10 yellow
  - amselwinkel 13 injured minute 89 out 6
table:
- 1 dachsgruen 15
- 2 amselwinkel 15
- 3 kiebitzmoor 13
- 4 gruetzwalde 12
- 5 eulenspitz 11
- 6 brummbach 8
- 7 funkelsee 7
- 8 lurchingen 6
- 9 hummelfurt 6
- 10 muemmelstedt 3
parts:
- orders/amselwinkel 6e69125f049d
- orders/brummbach 5f7d5ddde1d1
- orders/dachsgruen 72a9ca171e71
- orders/eulenspitz 300691598522
- orders/funkelsee dbd528b3ac86
- orders/gruetzwalde ff0377631327
- orders/hummelfurt bdcac4ebaee4
- orders/kiebitzmoor 668abd4ddd71
- orders/lurchingen 52f187117e55
- orders/muemmelstedt bc34de669b2f
- pairings 6fb756b56a27
inputs: 394368be09199684975d304e2d7a490052f1a2967398450981bf686b13328901
previous: 37f8aa59696f171b8c04c3299b15669a4a4182589eded23bc9ebe31e69804497
digest: 6675003bb8b3896dc945e57791ebd1bfe817a4077c32edb949f28484a699cd2b
