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
parts:
- orders/brummbach ab8390b63ac7
- orders/gruetzwalde 190af934770f
- orders/kiebitzmoor ad52adb6b0f4
- orders/schunkelrode 14aa8285bf70
- pairings 1aad1fb1b6dd
inputs: 137bd292d7e7897947eac0cfe6909b7eec087157c58adc40a0f081a9bc660668
previous: 526ca675836da87a61730e2bfe276eef02e34e4d7fc4b17f1d18808e97d90b77
digest: 1c9b97505bb33ace74881e8155ce5eab09bb3cd782e8aee1e9205cbe090d16ef
