# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-02
seed: ddf2aab524be0fcc
matches:
- home: brummbach
  away: funkelsee
  score: '2:0'
  events:
  - brummbach 4 goal minute 33
  - brummbach 5 goal minute 39
  - brummbach 9 yellow
  - brummbach 6 yellow
  - funkelsee 11 yellow
  - funkelsee 4 yellow
- home: eulenspitz
  away: dachsgruen
  score: 0:1
  events:
  - eulenspitz 4 yellow
  - eulenspitz 11 yellow
  - eulenspitz 3 yellow
  - eulenspitz 5 yellow
  - eulenspitz 9 red minute 13 ban 1
  - eulenspitz 5 injured minute 70 out 1
  - dachsgruen 9 goal minute 22
  - dachsgruen 5 yellow
  - dachsgruen 9 yellow
  - dachsgruen 16 yellow
  - dachsgruen 6 red minute 89 ban 2
- home: gruetzwalde
  away: muemmelstedt
  score: 0:2
  events:
  - gruetzwalde 10 yellow
  - gruetzwalde 4 yellow
  - gruetzwalde 3 yellow
  - gruetzwalde 5 red minute 69 ban 2
  - muemmelstedt 5 goal minute 17
  - muemmelstedt 11 goal minute 25
  - muemmelstedt 1 yellow
  - muemmelstedt 16 injured minute 26 out 1
- home: kiebitzmoor
  away: amselwinkel
  score: 0:0
  events:
  - kiebitzmoor 13 yellow
  - kiebitzmoor 10 yellow
  - kiebitzmoor 13 injured minute 66 out 1
  - amselwinkel 6 yellow
  - amselwinkel 1 yellow
  - amselwinkel 4 yellow
  - amselwinkel 10 red minute 47 ban 2
- home: lurchingen
  away: hummelfurt
  score: 0:3
  events:
  - lurchingen 3 yellow
  - lurchingen 16 injured minute 57 out 1
  - hummelfurt 16 goal minute 17
  - hummelfurt 6 goal minute 28
  - hummelfurt 4 goal minute 67
  - hummelfurt 15 yellow
  - hummelfurt 11 yellow
table:
- 1 hummelfurt 4
- 2 muemmelstedt 4
- 3 dachsgruen 4
- 4 amselwinkel 4
- 5 brummbach 3
- 6 lurchingen 3
- 7 funkelsee 3
- 8 kiebitzmoor 2
- 9 eulenspitz 0
- 10 gruetzwalde 0
parts:
- orders/amselwinkel 252c26b08c49
- orders/brummbach fd47ac1a1b8c
- orders/dachsgruen 8e4d82f5cb75
- orders/eulenspitz a8694fdcad5c
- orders/funkelsee 4c527f59867c
- orders/gruetzwalde 22b20d8a2174
- orders/hummelfurt 7e193da1e7ad
- orders/kiebitzmoor fcdaa3f77e17
- orders/lurchingen 04c320fd2c9f
- orders/muemmelstedt d71eda104ace
- pairings 178ca3b168e0
inputs: 56888b8124ed6873c20138f24bad10a001b202ea220383f7a99eb94bb5e93adc
previous: afd2d5fffb6140a198e5df88649ed3ac42d91605db6b54245f64a24b4cfe6beb
digest: 84db1e28400e2ab54e1b5fbecf817352dcaf90dfd2a081c109942a2eb0cf18b0
