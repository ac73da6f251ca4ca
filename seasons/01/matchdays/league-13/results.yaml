# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-13
seed: db0c5586b7c3e06f
matches:
- home: brummbach
  away: dachsgruen
  score: '2:0'
  events:
  - brummbach 16 goal minute 29
  - brummbach 11 goal minute 47
  - brummbach 1 yellow
  - brummbach 15 yellow
  - dachsgruen 9 yellow
  - dachsgruen 1 yellow
  - dachsgruen 5 injured minute 8 out 1
  - dachsgruen 3 injured minute 69 out 6
- home: funkelsee
  away: muemmelstedt
  score: '1:1'
  events:
  - funkelsee 18 goal minute 42
  - funkelsee 5 yellow
  - funkelsee 17 yellow
  - funkelsee 12 yellow
  - funkelsee 11 red minute 60 ban 1
  - funkelsee 17 injured minute 37 out 1
  - muemmelstedt 3 goal minute 33
  - muemmelstedt 7 yellow
  - muemmelstedt 12 yellow
- home: gruetzwalde
  away: eulenspitz
  score: '4:0'
  events:
  - gruetzwalde 5 goal minute 18
  - gruetzwalde 6 goal minute 34
  - gruetzwalde 17 goal minute 65
  - gruetzwalde 11 goal minute 69
  - gruetzwalde 17 yellow
  - gruetzwalde 7 yellow
  - gruetzwalde 13 yellow
  - gruetzwalde 6 red minute 52 ban 3
  - eulenspitz 5 yellow
  - eulenspitz 10 yellow
  - eulenspitz 9 injured minute 67 out 2
- home: kiebitzmoor
  away: hummelfurt
  score: '2:0'
  events:
  - kiebitzmoor 21 goal minute 33
  - kiebitzmoor 10 goal minute 80
  - kiebitzmoor 10 yellow
  - kiebitzmoor 11 yellow
  - hummelfurt 3 yellow
  - hummelfurt 9 yellow
  - hummelfurt 5 injured minute 17 out 1
- home: lurchingen
  away: amselwinkel
  score: '4:0'
  events:
  - lurchingen 9 goal minute 36
  - lurchingen 11 goal minute 54
  - lurchingen 9 goal minute 57
  - lurchingen 9 goal minute 58
  - lurchingen 16 yellow
  - lurchingen 10 injured minute 3 out 6
  - amselwinkel 17 yellow
  - amselwinkel 12 yellow
table:
- 1 dachsgruen 30
- 2 brummbach 22
- 3 hummelfurt 21
- 4 lurchingen 19
- 5 kiebitzmoor 18
- 6 amselwinkel 17
- 7 eulenspitz 14
- 8 funkelsee 14
- 9 muemmelstedt 13
- 10 gruetzwalde 12
parts:
- orders/amselwinkel b9cf40f28e95
- orders/brummbach 9d3e96cb951c
- orders/dachsgruen d8f235eab9d5
- orders/eulenspitz f3960a63284d
- orders/funkelsee deb1d6fecafd
- orders/gruetzwalde 3e6300086c08
- orders/hummelfurt 0d0349ea7308
- orders/kiebitzmoor f14dbecee665
- orders/lurchingen 21aff7dc8cba
- orders/muemmelstedt 196077e5bddc
- pairings cd7aee7ffdf6
inputs: e22328fbdcffbbf9d4df5eaf16a5ab71039d29acdb29b08c23171301094c9bc6
previous: 3bcb44c86e54f03bb78e315bad4081419314bb97ff7af98ca0dc0aba267c8e49
digest: 81749d4d0799c26d866dc9b173db5ec314c73fcfe9046e6077c4d6d3c552c0b7
