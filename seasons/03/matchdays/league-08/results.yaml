# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/league-08
seed: d4e2f5d4bbdb14c6
matches:
- home: amselwinkel
  away: brummbach
  score: '2:1'
  events:
  - amselwinkel 5 goal minute 57
  - amselwinkel 22 goal minute 65
  - amselwinkel 3 yellow
  - amselwinkel 10 yellow
  - amselwinkel 17 injured minute 20 out 1
  - amselwinkel 15 injured minute 31 out 1
  - brummbach 15 goal minute 78
  - brummbach 11 yellow
  - brummbach 9 injured minute 14 out 4
- home: eulenspitz
  away: dachsgruen
  score: '5:2'
  events:
  - eulenspitz 4 goal minute 6
  - eulenspitz 13 goal minute 40
  - eulenspitz 15 goal minute 53
  - eulenspitz 6 goal minute 54
  - eulenspitz 17 goal minute 57
  - eulenspitz 15 yellow
  - dachsgruen 1 goal minute 80
  - dachsgruen 17 goal minute 89
  - dachsgruen 10 yellow
- home: funkelsee
  away: lurchingen
  score: 0:0
  events:
  - funkelsee 4 yellow
  - funkelsee 1 yellow
  - lurchingen 1 yellow
  - lurchingen 8 yellow
  - lurchingen 4 yellow
  - lurchingen 17 red minute 53 ban 4
- home: gruetzwalde
  away: hummelfurt
  score: '1:1'
  events:
  - gruetzwalde 4 goal minute 54
  - gruetzwalde 15 yellow
  - hummelfurt 7 goal minute 80
  - hummelfurt 2 yellow
  - hummelfurt 10 yellow
- home: muemmelstedt
  away: kiebitzmoor
  score: 0:2
  events:
  - muemmelstedt 6 yellow
  - muemmelstedt 9 injured minute 72 out 3
  - kiebitzmoor 3 goal minute 17
  - kiebitzmoor 10 goal minute 19
  - kiebitzmoor 18 yellow
  - kiebitzmoor 9 yellow
table:
- 1 amselwinkel 18
- 2 kiebitzmoor 16
- 3 dachsgruen 15
- 4 eulenspitz 14
- 5 gruetzwalde 13
- 6 brummbach 8
- 7 funkelsee 8
- 8 lurchingen 7
- 9 hummelfurt 7
- 10 muemmelstedt 3
parts:
- orders/amselwinkel 8d4afcb2078a
- orders/brummbach f74a999bb8af
- orders/dachsgruen 4d103449fa7d
- orders/eulenspitz ee7ad8e0879e
- orders/funkelsee da8b171c7e33
- orders/gruetzwalde 8e5aa8750477
- orders/hummelfurt 56cffc4a8785
- orders/kiebitzmoor 1ed2d2d95f07
- orders/lurchingen 8ff549ecd655
- orders/muemmelstedt 35212bccb99b
- pairings 023a54348225
inputs: 4007e96d8cad3770c7c89feb91f22fb6b0c9ee0be22a38063845462163a05576
previous: 6675003bb8b3896dc945e57791ebd1bfe817a4077c32edb949f28484a699cd2b
digest: 5a85f6dc033057518e5dabe77fc32ad69031172c3ff2655596657d6476f058c3
