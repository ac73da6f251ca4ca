# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-10
seed: f2829d1fef45ad9c
matches:
- home: brummbach
  away: dachsgruen
  score: '1:2'
  events:
  - brummbach 10 goal minute 24
  - brummbach 17 yellow
  - brummbach 6 yellow
  - brummbach 2 yellow
  - brummbach 9 red minute 29 ban 2
  - brummbach 16 injured minute 14 out 2
  - brummbach 10 injured minute 45 out 3
  - dachsgruen 3 goal minute 67
  - dachsgruen 13 goal minute 67
  - dachsgruen 1 yellow
  - dachsgruen 11 yellow
  - dachsgruen 16 red minute 41 ban 2
- home: eulenspitz
  away: hummelfurt
  score: '3:0'
  events:
  - eulenspitz 3 goal minute 19
  - eulenspitz 15 goal minute 46
  - eulenspitz 3 goal minute 84
  - eulenspitz 13 yellow
  - eulenspitz 5 yellow
  - eulenspitz 12 yellow
  - eulenspitz 17 red minute 87 ban 1
  - eulenspitz 5 injured minute 30 out 1
  - eulenspitz 8 injured minute 54 out 1
  - hummelfurt 18 yellow
  - hummelfurt 16 yellow
  - hummelfurt 7 yellow
  - hummelfurt 3 red minute 67 ban 3
- home: gruetzwalde
  away: amselwinkel
  score: 0:1
  events:
  - gruetzwalde 1 yellow
  - gruetzwalde 9 yellow
  - gruetzwalde 17 yellow
  - gruetzwalde 9 injured minute 47 out 1
  - gruetzwalde 10 injured minute 84 out 2
  - amselwinkel 12 goal minute 13
  - amselwinkel 5 yellow
  - amselwinkel 5 injured minute 69 out 6
- home: kiebitzmoor
  away: muemmelstedt
  score: '1:1'
  events:
  - kiebitzmoor 8 goal minute 59
  - kiebitzmoor 6 yellow
  - kiebitzmoor 3 injured minute 56 out 2
  - muemmelstedt 13 goal minute 28
  - muemmelstedt 4 yellow
  - muemmelstedt 4 injured minute 52 out 6
- home: lurchingen
  away: funkelsee
  score: '3:2'
  events:
  - lurchingen 4 goal minute 5
  - lurchingen 4 goal minute 34
  - lurchingen 17 goal minute 56
  - lurchingen 18 yellow
  - funkelsee 4 goal minute 46
  - funkelsee 9 goal minute 50
  - funkelsee 10 yellow
  - funkelsee 1 yellow
  - funkelsee 15 yellow
  - funkelsee 7 red minute 29 ban 2
table:
- 1 dachsgruen 17
- 2 gruetzwalde 17
- 3 lurchingen 17
- 4 kiebitzmoor 15
- 5 hummelfurt 15
- 6 muemmelstedt 14
- 7 amselwinkel 13
- 8 funkelsee 11
- 9 brummbach 11
- 10 eulenspitz 9
parts:
- orders/amselwinkel f8f2c3bd4a42
- orders/brummbach a8740643d454
- orders/dachsgruen 1bae9c82cc84
- orders/eulenspitz 112558f5f8d4
- orders/funkelsee 3265fb373e81
- orders/gruetzwalde cb5d2b255c92
- orders/hummelfurt 21d7b0e4881c
- orders/kiebitzmoor c06458c4a713
- orders/lurchingen da3154c3a4f9
- orders/muemmelstedt 0e13c094e3bd
- pairings 8b367c1c63a1
inputs: 977d26b0848e5eac930db47d676f51333306cf90a85fbc849b5d0d8f5dc30884
previous: 7daa1969f500cd1d0eaa41b68491a7455eff087fca5b40b3acffc4e38591ca23
digest: 32183f51bec12547409b7f551f0b183bd501f7647b721ea9dfbe81f822c32242
