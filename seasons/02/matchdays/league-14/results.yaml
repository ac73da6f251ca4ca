# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-14
seed: 29716a761f022166
matches:
- home: amselwinkel
  away: funkelsee
  score: 0:1
  events:
  - amselwinkel 11 yellow
  - funkelsee 3 goal minute 84
  - funkelsee 12 yellow
  - funkelsee 15 injured minute 51 out 2
- home: eulenspitz
  away: lurchingen
  score: '1:2'
  events:
  - eulenspitz 18 goal minute 69
  - eulenspitz 6 yellow
  - lurchingen 17 goal minute 24
  - lurchingen 4 goal minute 55
  - lurchingen 11 yellow
  - lurchingen 1 yellow
  - lurchingen 9 injured minute 15 out 3
- home: gruetzwalde
  away: brummbach
  score: '1:1'
  events:
  - gruetzwalde 13 goal minute 60
  - gruetzwalde 4 yellow
  - gruetzwalde 6 yellow
  - gruetzwalde 9 injured minute 15 out 4
  - brummbach 15 goal minute 63
  - brummbach 1 yellow
  - brummbach 6 yellow
  - brummbach 3 yellow
  - brummbach 16 red minute 84 ban 4
  - brummbach 6 injured minute 36 out 4
- home: kiebitzmoor
  away: hummelfurt
  score: '2:2'
  events:
  - kiebitzmoor 3 goal minute 8
  - kiebitzmoor 15 goal minute 58
  - kiebitzmoor 21 yellow
  - kiebitzmoor 11 yellow
  - kiebitzmoor 3 injured minute 87 out 2
  - hummelfurt 9 goal minute 50
  - hummelfurt 10 goal minute 63
  - hummelfurt 21 yellow
- home: muemmelstedt
  away: dachsgruen
  score: '5:1'
  events:
  - muemmelstedt 3 goal minute 4
  - muemmelstedt 6 goal minute 37
  - muemmelstedt 3 goal minute 68
  - muemmelstedt 3 goal minute 80
  - muemmelstedt 3 goal minute 81
  - muemmelstedt 11 yellow
  - muemmelstedt 21 yellow
  - dachsgruen 3 goal minute 66
  - dachsgruen 3 yellow
  - dachsgruen 10 yellow
  - dachsgruen 11 yellow
  - dachsgruen 9 red minute 71 ban 1
table:
- 1 lurchingen 25
- 2 muemmelstedt 24
- 3 gruetzwalde 22
- 4 dachsgruen 21
- 5 hummelfurt 20
- 6 kiebitzmoor 19
- 7 amselwinkel 19
- 8 funkelsee 18
- 9 brummbach 13
- 10 eulenspitz 12
parts:
- orders/amselwinkel b7e7b89367b3
- orders/brummbach 4db773a31d92
- orders/dachsgruen 580eacf663d0
- orders/eulenspitz a66d2da33761
- orders/funkelsee 381603742600
- orders/gruetzwalde fde3df8613ec
- orders/hummelfurt 5c09437d7b6e
- orders/kiebitzmoor 3e20b89f42cd
- orders/lurchingen 0c556ea57189
- orders/muemmelstedt 398ead990704
- pairings ef10589dd40b
inputs: 632e430ba1794d109a216484263298168dccbc1379a4ac8c769e4f62fa7f3e5f
previous: 21515911e311a9682013ac405d6d58be2ae7d1c68b5a388411479c3baf1baeeb
digest: e3851e045687114a9ed9181803b0254e920ac372011f436941f1b0e129e8268d
