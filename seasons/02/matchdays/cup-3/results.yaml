# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/cup-3
seed: 81fe873720d52726
matches:
- home: brummbach
  away: schunkelrode
  score: '1:1'
  shootout: '3:1'
  events:
  - brummbach 5 goal minute 51
  - brummbach 9 yellow
  - schunkelrode 6 goal minute 66
  - schunkelrode 15 yellow
- home: gruetzwalde
  away: kiebitzmoor
  score: '2:1'
  events:
  - gruetzwalde 5 goal minute 67
  - gruetzwalde 5 goal minute 68
  - gruetzwalde 6 yellow
  - gruetzwalde 16 yellow
  - gruetzwalde 12 injured minute 20 out 2
  - kiebitzmoor 3 goal minute 52
  - kiebitzmoor 10 yellow
  - kiebitzmoor 6 yellow
  - kiebitzmoor 8 yellow
  - kiebitzmoor 12 red minute 58 ban 3
table:
- 1 lurchingen 21
- 2 gruetzwalde 20
- 3 muemmelstedt 20
- 4 dachsgruen 18
- 5 kiebitzmoor 18
- 6 hummelfurt 18
- 7 amselwinkel 16
- 8 funkelsee 14
- 9 eulenspitz 12
- 10 brummbach 11
parts:
- orders/brummbach ab8390b63ac7
- orders/gruetzwalde 190af934770f
- orders/kiebitzmoor ad52adb6b0f4
- orders/schunkelrode 14aa8285bf70
- pairings 1aad1fb1b6dd
inputs: 137bd292d7e7897947eac0cfe6909b7eec087157c58adc40a0f081a9bc660668
previous: 07af4311735f79f5894d3ae2726bea4910df3ef78fa89b91f2ed9dfd450f8b98
digest: dff30c06342fcaa8d7b5f3c7aee54c513bbbd2fc8c11ed1d30df432076e22e91
