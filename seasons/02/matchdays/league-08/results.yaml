# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-08
seed: 8cf90c7fca3bc5d4
matches:
- home: brummbach
  away: muemmelstedt
  score: '1:1'
  events:
  - brummbach 15 goal minute 37
  - brummbach 5 injured minute 47 out 4
  - muemmelstedt 3 goal minute 61
  - muemmelstedt 6 yellow
  - muemmelstedt 9 injured minute 32 out 2
  - muemmelstedt 5 injured minute 84 out 2
- home: dachsgruen
  away: funkelsee
  score: '2:1'
  events:
  - dachsgruen 3 goal minute 4
  - dachsgruen 7 goal minute 65
  - dachsgruen 5 yellow
  - dachsgruen 7 yellow
  - dachsgruen 1 yellow
  - dachsgruen 10 red minute 54 ban 1
  - dachsgruen 11 injured minute 61 out 2
  - funkelsee 10 goal minute 13
  - funkelsee 7 yellow
  - funkelsee 15 yellow
  - funkelsee 13 red minute 54 ban 2
  - funkelsee 7 injured minute 59 out 1
- home: gruetzwalde
  away: eulenspitz
  score: '3:2'
  events:
  - gruetzwalde 16 goal minute 6
  - gruetzwalde 9 goal minute 16
  - gruetzwalde 15 goal minute 33
  - gruetzwalde 9 yellow
  - gruetzwalde 12 yellow
  - gruetzwalde 6 red minute 39 ban 1
  - eulenspitz 13 goal minute 1
  - eulenspitz 16 goal minute 45
  - eulenspitz 13 yellow
  - eulenspitz 6 injured minute 45 out 4
- home: hummelfurt
  away: amselwinkel
  score: '1:0'
  events:
  - hummelfurt 16 goal minute 26
  - hummelfurt 16 yellow
  - amselwinkel 3 yellow
  - amselwinkel 5 yellow
  - amselwinkel 21 injured minute 37 out 4
  - amselwinkel 6 injured minute 80 out 2
- home: lurchingen
  away: kiebitzmoor
  score: '2:2'
  events:
  - lurchingen 13 goal minute 52
  - lurchingen 9 goal minute 90
  - lurchingen 15 yellow
  - lurchingen 17 yellow
  - kiebitzmoor 10 goal minute 82
  - kiebitzmoor 6 goal minute 84
  - kiebitzmoor 10 yellow
  - kiebitzmoor 9 yellow
table:
- 1 gruetzwalde 16
- 2 hummelfurt 15
- 3 lurchingen 14
- 4 kiebitzmoor 13
- 5 dachsgruen 13
- 6 amselwinkel 10
- 7 muemmelstedt 10
- 8 brummbach 8
- 9 funkelsee 8
- 10 eulenspitz 5
parts:
- orders/amselwinkel 1bf52fd26331
- orders/brummbach 14167a3a7794
- orders/dachsgruen 442ef9c3e14c
- orders/eulenspitz d976c2ca76ed
- orders/funkelsee 5402f12a6c5e
- orders/gruetzwalde bf0adc166e9f
- orders/hummelfurt 5edda59d4e03
- orders/kiebitzmoor e3fd138fa375
- orders/lurchingen 34c9e9830892
- orders/muemmelstedt 24a692daacc1
- pairings e88f8786f986
inputs: ed9faa7afbdfc6a465990ae1cc83687b3813a30a99ebb7d0eebc4dab66493a7e
previous: 7a5774113274672b6038090b5c79a715a3d50171e8a961a47dac67251c3140a2
digest: 65c2b7f1369f271f21d4ef05079f50f3c40fc62e12df886ac6fed6d1c2905793
