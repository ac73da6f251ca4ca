# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 3
matchday: 04/league-04
seed: cf7e068dcb22c3d6
matches:
- home: amselwinkel
  away: eulenspitz
  score: '2:4'
  events:
  - amselwinkel 5 goal minute 23
  - amselwinkel 5 goal minute 46
  - amselwinkel 13 yellow
  - amselwinkel 17 yellow
  - amselwinkel 18 yellow
  - amselwinkel 20 red minute 11 ban 1
  - amselwinkel 10 injured minute 81 out 2
  - eulenspitz 3 goal minute 4
  - eulenspitz 3 goal minute 20
  - eulenspitz 18 goal minute 30
  - eulenspitz 6 goal minute 62
  - eulenspitz 9 yellow
  - eulenspitz 4 yellow
  - eulenspitz 5 yellow
  - eulenspitz 18 yellow
  - eulenspitz 15 red minute 60 ban 1
  - eulenspitz 22 injured minute 85 out 4
- home: hummelfurt
  away: muemmelstedt
  score: '1:1'
  events:
  - hummelfurt 7 goal minute 59
  - hummelfurt 14 yellow
  - muemmelstedt 11 goal minute 34
  - muemmelstedt 10 yellow
  - muemmelstedt 10 injured minute 65 out 1
- home: kiebitzmoor
  away: brummbach
  score: '4:3'
  events:
  - kiebitzmoor 21 goal minute 15
  - kiebitzmoor 21 goal minute 18
  - kiebitzmoor 6 goal minute 31
  - kiebitzmoor 15 goal minute 50
  - kiebitzmoor 21 yellow
  - kiebitzmoor 10 yellow
  - kiebitzmoor 18 yellow
  - kiebitzmoor 18 injured minute 30 out 2
  - brummbach 11 goal minute 54
  - brummbach 4 goal minute 76
  - brummbach 3 goal minute 84
  - brummbach 2 yellow
  - brummbach 13 yellow
  - brummbach 24 yellow
  - brummbach 17 red minute 49 ban 2
  - brummbach 2 injured minute 14 out 2
- home: lurchingen
  away: dachsgruen
  score: '1:1'
  events:
  - lurchingen 15 goal minute 46
  - lurchingen 17 yellow
  - lurchingen 1 yellow
  - lurchingen 16 yellow
  - lurchingen 7 red minute 77 ban 4
  - lurchingen 16 injured minute 34 out 1
  - dachsgruen 4 goal minute 81
  - dachsgruen 12 yellow
- home: rot-weiss-otterbruch
  away: funkelsee
  score: 0:1
  events:
  - funkelsee 18 goal minute 90
  - funkelsee 4 yellow
- home: sv-nebelsenke
  away: gruetzwalde
  score: '2:2'
  events:
  - sv-nebelsenke 9 goal minute 40
  - sv-nebelsenke 9 goal minute 44
  - sv-nebelsenke 10 yellow
  - gruetzwalde 15 goal minute 38
  - gruetzwalde 13 goal minute 63
  - gruetzwalde 13 yellow
  - gruetzwalde 14 injured minute 52 out 1
table:
- 1 lurchingen 7
- 2 dachsgruen 7
- 3 kiebitzmoor 6
- 4 eulenspitz 6
- 5 amselwinkel 6
- 6 brummbach 3
tables:
- 1 hummelfurt 7 division-2
- 2 muemmelstedt 7 division-2
- 3 gruetzwalde 7 division-2
- 4 funkelsee 6 division-2
- 5 sv-nebelsenke 4 division-2
- 6 rot-weiss-otterbruch 3 division-2
parts:
- orders/amselwinkel fe6934e22c1b
- orders/brummbach 6f71c69d0ed0
- orders/dachsgruen f85dbea674bf
- orders/eulenspitz 6bda9055c6d4
- orders/funkelsee 1eb2ef9e5b36
- orders/gruetzwalde 6826968267fa
- orders/hummelfurt 1460e94749bf
- orders/kiebitzmoor 6b01f51218a2
- orders/lurchingen f0ffaeda6cba
- orders/muemmelstedt 58a49f5c9c38
- orders/rot-weiss-otterbruch 0376880b4d57
- orders/sv-nebelsenke bade3266c7c6
- pairings 1c406dfa4579
inputs: 444c3a61bed1542376c91f468e23e9c27f010d4e121e3c7834a58509c49cad68
previous: 251e411d5b11f3e008a65d34be46ccce2eccba6792cf6b257156ca00492dab53
digest: 22393f21b0b72370071f23df36a70b9dc9f69280a1d1c7dafa446ab661d01599
