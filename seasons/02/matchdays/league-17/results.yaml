# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-17
seed: 34d681e1a072803e
matches:
- home: brummbach
  away: amselwinkel
  score: '1:2'
  events:
  - brummbach 15 goal minute 84
  - brummbach 2 yellow
  - brummbach 11 injured minute 44 out 3
  - brummbach 5 injured minute 89 out 2
  - amselwinkel 10 goal minute 10
  - amselwinkel 5 goal minute 55
  - amselwinkel 7 injured minute 45 out 3
- home: dachsgruen
  away: eulenspitz
  score: '6:1'
  events:
  - dachsgruen 10 goal minute 4
  - dachsgruen 11 goal minute 4
  - dachsgruen 3 goal minute 17
  - dachsgruen 9 goal minute 18
  - dachsgruen 16 goal minute 21
  - dachsgruen 13 goal minute 74
  - dachsgruen 16 yellow
  - dachsgruen 4 yellow
  - eulenspitz 4 goal minute 84
  - eulenspitz 11 yellow
- home: gruetzwalde
  away: kiebitzmoor
  score: '3:0'
  events:
  - gruetzwalde 17 goal minute 6
  - gruetzwalde 15 goal minute 9
  - gruetzwalde 15 goal minute 84
  - gruetzwalde 11 yellow
  - gruetzwalde 6 yellow
  - kiebitzmoor 6 yellow
- home: hummelfurt
  away: funkelsee
  score: '3:0'
  events:
  - hummelfurt 13 goal minute 39
  - hummelfurt 16 goal minute 50
  - hummelfurt 12 goal minute 73
  - hummelfurt 9 yellow
  - hummelfurt 4 red minute 79 ban 1
  - funkelsee 13 yellow
  - funkelsee 11 yellow
- home: lurchingen
  away: muemmelstedt
  score: '1:0'
  events:
  - lurchingen 13 goal minute 73
  - lurchingen 10 yellow
  - muemmelstedt 17 yellow
parts:
- orders/amselwinkel 55b562a375f6
- orders/brummbach d1a5651ffc38
- orders/dachsgruen b466dc5df738
- orders/eulenspitz 5885cbce0bd9
- orders/funkelsee e366ceaf49b1
- orders/gruetzwalde 97a7e806bac6
- orders/hummelfurt 2bdc4899d3a8
- orders/kiebitzmoor a5ad803c82c7
- orders/lurchingen bc62afa1fc09
- orders/muemmelstedt c9778f9ce909
- pairings f7bef4801fc0
inputs: 108c1d2a7b592c68c97c91d059c2f692a5049c0c701be5cd5860ddd62a1b686f
previous: 393d163c610be134ce3fb59b17cf0c9d6db8d8c4fb34129a1ff93a4de7bcbdd7
digest: 2e9d7438a06e11993fb8a152786d4a2fa6b3c77fbaba7da3ad46c079cb0ca395
