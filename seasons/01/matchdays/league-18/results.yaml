# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-18
seed: a8f8a6cfe2140a8a
matches:
- home: brummbach
  away: lurchingen
  score: 0:1
  events:
  - brummbach 15 yellow
  - brummbach 13 yellow
  - brummbach 9 injured minute 73 out 3
  - lurchingen 15 goal minute 89
  - lurchingen 4 yellow
  - lurchingen 5 injured minute 4 out 2
  - lurchingen 1 injured minute 53 out 1
- home: dachsgruen
  away: hummelfurt
  score: '2:2'
  events:
  - dachsgruen 15 goal minute 2
  - dachsgruen 15 goal minute 69
  - dachsgruen 13 yellow
  - dachsgruen 16 yellow
  - dachsgruen 10 yellow
  - dachsgruen 11 yellow
  - dachsgruen 9 red minute 39 ban 1
  - dachsgruen 16 injured minute 70 out 1
  - dachsgruen 4 injured minute 75 out 4
  - hummelfurt 17 goal minute 45
  - hummelfurt 9 goal minute 46
  - hummelfurt 2 yellow
  - hummelfurt 9 yellow
  - hummelfurt 21 yellow
- home: eulenspitz
  away: amselwinkel
  score: '2:1'
  events:
  - eulenspitz 15 goal minute 9
  - eulenspitz 16 goal minute 35
  - eulenspitz 13 yellow
  - eulenspitz 6 yellow
  - eulenspitz 10 yellow
  - eulenspitz 7 injured minute 56 out 1
  - eulenspitz 12 injured minute 84 out 4
  - amselwinkel 8 goal minute 30
  - amselwinkel 13 yellow
  - amselwinkel 5 yellow
  - amselwinkel 8 yellow
  - amselwinkel 7 red minute 53 ban 1
  - amselwinkel 11 injured minute 62 out 2
- home: gruetzwalde
  away: funkelsee
  score: '1:1'
  events:
  - gruetzwalde 5 goal minute 55
  - gruetzwalde 6 yellow
  - gruetzwalde 17 injured minute 6 out 2
  - gruetzwalde 3 injured minute 65 out 1
  - funkelsee 15 goal minute 8
  - funkelsee 3 yellow
  - funkelsee 1 injured minute 54 out 1
  - funkelsee 9 injured minute 55 out 2
- home: kiebitzmoor
  away: muemmelstedt
  score: '2:0'
  events:
  - kiebitzmoor 5 goal minute 32
  - kiebitzmoor 10 goal minute 84
  - kiebitzmoor 2 yellow
  - kiebitzmoor 15 yellow
  - muemmelstedt 17 yellow
  - muemmelstedt 3 yellow
table:
- 1 dachsgruen 35
- 2 hummelfurt 27
- 3 kiebitzmoor 27
- 4 lurchingen 27
- 5 brummbach 26
- 6 amselwinkel 23
- 7 eulenspitz 22
- 8 gruetzwalde 21
- 9 muemmelstedt 20
- 10 funkelsee 17
parts:
- orders/amselwinkel c30fb057034f
- orders/brummbach 1952cd8bc517
- orders/dachsgruen 2102c81428a0
- orders/eulenspitz b32740c6eeae
- orders/funkelsee 0f193ff96729
- orders/gruetzwalde d74fe9095488
- orders/hummelfurt 064c2796dc08
- orders/kiebitzmoor 0124f6d8748f
- orders/lurchingen 1c880db7435d
- orders/muemmelstedt 266343f1836a
- pairings 6157f3ddd9a6
inputs: 6ea16d4a74717edf9cbd4d4a34af691b665caced9fc36c683f53cb74e6634810
previous: 1264448381c171e4bd83eac1ea31c4e591451334d21f402683f73ea03645c7fa
digest: ae322eb42c925d6f63ed20064c92f552b50e493da4c99e1e55dbcdc1eb130b6e
