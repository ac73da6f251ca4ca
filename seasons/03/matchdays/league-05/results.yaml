# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/league-05
seed: 5ccc47efe835eec5
matches:
- home: dachsgruen
  away: brummbach
  score: '3:0'
  events:
  - dachsgruen 4 goal minute 42
  - dachsgruen 3 goal minute 52
  - dachsgruen 15 goal minute 69
  - brummbach 15 yellow
  - brummbach 5 yellow
  - brummbach 1 injured minute 32 out 1
  - brummbach 9 injured minute 75 out 2
- home: eulenspitz
  away: amselwinkel
  score: '2:2'
  events:
  - eulenspitz 13 goal minute 10
  - eulenspitz 3 goal minute 73
  - eulenspitz 5 yellow
  - eulenspitz 11 injured minute 61 out 3
  - amselwinkel 18 goal minute 1
  - amselwinkel 18 goal minute 64
  - amselwinkel 6 yellow
  - amselwinkel 17 yellow
  - amselwinkel 7 yellow
  - amselwinkel 7 injured minute 42 out 2
- home: gruetzwalde
  away: funkelsee
  score: '4:1'
  events:
  - gruetzwalde 16 goal minute 22
  - gruetzwalde 4 goal minute 23
  - gruetzwalde 12 goal minute 81
  - gruetzwalde 16 goal minute 82
  - gruetzwalde 12 yellow
  - gruetzwalde 1 yellow
  - gruetzwalde 15 injured minute 29 out 2
  - funkelsee 6 goal minute 87
  - funkelsee 15 yellow
- home: hummelfurt
  away: muemmelstedt
  score: 0:0
  events:
  - hummelfurt 8 yellow
  - hummelfurt 13 yellow
  - muemmelstedt 14 yellow
  - muemmelstedt 16 yellow
  - muemmelstedt 4 yellow
  - muemmelstedt 5 red minute 18 ban 1
  - muemmelstedt 10 injured minute 74 out 1
- home: lurchingen
  away: kiebitzmoor
  score: 0:0
  events:
  - kiebitzmoor 16 yellow
table:
- 1 dachsgruen 12
- 2 amselwinkel 11
- 3 kiebitzmoor 10
- 4 gruetzwalde 9
- 5 eulenspitz 8
- 6 brummbach 7
- 7 funkelsee 4
- 8 hummelfurt 3
- 9 muemmelstedt 2
- 10 lurchingen 2
parts:
- orders/amselwinkel 10364dcfec8e
- orders/brummbach 1acb4cf8564a
- orders/dachsgruen 321e5688b44a
- orders/eulenspitz fd815d0a1e25
- orders/funkelsee 464e4e567b59
- orders/gruetzwalde fdd3bc8db01a
- orders/hummelfurt 42246b4db326
- orders/kiebitzmoor 1f6889d5d178
- orders/lurchingen c96565762ec2
- orders/muemmelstedt b065d40b58a2
- pairings d810cdff8ef6
inputs: 7970e821baac1d5afca050e44a4b6026c08140ef8d82223460e9e8e4d18bf23e
previous: c23f6d801f0342c1a156a880808953adbe02e17fa454f40f472a14b8861bf8c2
digest: 8431291c6f3caee42fb3f190b4d78a1a267a78a58c21a923f62a9d1ac1614477
