# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-15
seed: fb7071192dd44218
matches:
- home: brummbach
  away: kiebitzmoor
  score: 0:2
  events:
  - brummbach 9 injured minute 3 out 4
  - kiebitzmoor 10 goal minute 46
  - kiebitzmoor 16 goal minute 65
  - kiebitzmoor 15 yellow
  - kiebitzmoor 16 injured minute 84 out 2
- home: dachsgruen
  away: amselwinkel
  score: '4:0'
  events:
  - dachsgruen 3 goal minute 7
  - dachsgruen 17 goal minute 42
  - dachsgruen 11 goal minute 43
  - dachsgruen 16 goal minute 54
  - amselwinkel 3 injured minute 13 out 6
  - amselwinkel 12 injured minute 34 out 2
- home: funkelsee
  away: eulenspitz
  score: '1:3'
  events:
  - funkelsee 18 goal minute 33
  - funkelsee 10 yellow
  - eulenspitz 11 goal minute 15
  - eulenspitz 22 goal minute 56
  - eulenspitz 9 goal minute 85
  - eulenspitz 11 yellow
  - eulenspitz 3 yellow
  - eulenspitz 6 injured minute 89 out 4
- home: hummelfurt
  away: muemmelstedt
  score: '1:1'
  events:
  - hummelfurt 5 goal minute 35
  - hummelfurt 13 yellow
  - hummelfurt 17 yellow
  - hummelfurt 15 yellow
  - hummelfurt 16 red minute 3 ban 1
  - hummelfurt 12 injured minute 3 out 1
  - hummelfurt 21 injured minute 63 out 4
  - muemmelstedt 17 goal minute 29
  - muemmelstedt 21 yellow
  - muemmelstedt 5 yellow
  - muemmelstedt 13 injured minute 77 out 2
- home: lurchingen
  away: gruetzwalde
  score: '6:3'
  events:
  - lurchingen 17 goal minute 4
  - lurchingen 4 goal minute 51
  - lurchingen 13 goal minute 61
  - lurchingen 17 goal minute 76
  - lurchingen 16 goal minute 80
  - lurchingen 11 goal minute 81
  - lurchingen 17 yellow
  - lurchingen 16 yellow
  - gruetzwalde 4 goal minute 10
  - gruetzwalde 4 goal minute 39
  - gruetzwalde 4 goal minute 62
  - gruetzwalde 16 yellow
  - gruetzwalde 15 yellow
  - gruetzwalde 1 yellow
  - gruetzwalde 12 red minute 18 ban 3
table:
- 1 lurchingen 28
- 2 muemmelstedt 25
- 3 dachsgruen 24
- 4 kiebitzmoor 22
- 5 gruetzwalde 22
- 6 hummelfurt 21
- 7 amselwinkel 19
- 8 funkelsee 18
- 9 eulenspitz 15
- 10 brummbach 13
parts:
- orders/amselwinkel dcdb60577f34
- orders/brummbach a7eeb5d6ad8a
- orders/dachsgruen 1bc3b8c94c3d
- orders/eulenspitz 47ccb01af5de
- orders/funkelsee 015aea6ad6b5
- orders/gruetzwalde 829f5d75204a
- orders/hummelfurt d8fd14d7ef96
- orders/kiebitzmoor 6866e968e63b
- orders/lurchingen f9d1be9946fb
- orders/muemmelstedt b58bef87d4fd
- pairings bb54f91ed78f
inputs: 575d01e6aa5f93769fc793b849cd972a823068a76c72b0f2acceb0dab2973fb4
previous: e3851e045687114a9ed9181803b0254e920ac372011f436941f1b0e129e8268d
digest: 850e96c812d3b27984d48a62db266d270317f424f79943357bec78c67ead0881
