# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-09
seed: 4985f42f0e93bc7f
matches:
- home: dachsgruen
  away: amselwinkel
  score: '2:1'
  events:
  - dachsgruen 16 goal minute 30
  - dachsgruen 15 goal minute 74
  - dachsgruen 3 yellow
  - dachsgruen 10 yellow
  - amselwinkel 9 goal minute 59
  - amselwinkel 9 yellow
  - amselwinkel 6 injured minute 11 out 4
  - amselwinkel 4 injured minute 55 out 1
- home: eulenspitz
  away: muemmelstedt
  score: '3:1'
  events:
  - eulenspitz 16 goal minute 6
  - eulenspitz 4 goal minute 37
  - eulenspitz 15 goal minute 42
  - eulenspitz 12 yellow
  - eulenspitz 1 yellow
  - eulenspitz 11 yellow
  - eulenspitz 7 red minute 80 ban 2
  - muemmelstedt 16 goal minute 45
  - muemmelstedt 1 yellow
  - muemmelstedt 7 yellow
  - muemmelstedt 16 yellow
  - muemmelstedt 2 red minute 43 ban 2
  - muemmelstedt 9 injured minute 6 out 4
  - muemmelstedt 1 injured minute 16 out 3
- home: gruetzwalde
  away: lurchingen
  score: '2:0'
  events:
  - gruetzwalde 17 goal minute 4
  - gruetzwalde 11 goal minute 6
  - gruetzwalde 9 yellow
  - lurchingen 3 yellow
  - lurchingen 16 yellow
  - lurchingen 17 injured minute 83 out 2
- home: hummelfurt
  away: brummbach
  score: 0:3
  events:
  - hummelfurt 9 yellow
  - hummelfurt 16 injured minute 17 out 1
  - brummbach 9 goal minute 14
  - brummbach 15 goal minute 34
  - brummbach 9 goal minute 63
  - brummbach 3 yellow
  - brummbach 5 yellow
  - brummbach 10 yellow
  - brummbach 7 red minute 53 ban 2
  - brummbach 8 injured minute 54 out 2
- home: kiebitzmoor
  away: funkelsee
  score: '2:0'
  events:
  - kiebitzmoor 6 goal minute 33
  - kiebitzmoor 16 goal minute 45
table:
- 1 dachsgruen 25
- 2 amselwinkel 15
- 3 kiebitzmoor 14
- 4 brummbach 12
- 5 muemmelstedt 12
- 6 hummelfurt 12
- 7 funkelsee 12
- 8 eulenspitz 10
- 9 lurchingen 10
- 10 gruetzwalde 4
parts:
- orders/amselwinkel 6d790e9798e2
- orders/brummbach 7d15a5045081
- orders/dachsgruen de01ed96b697
- orders/eulenspitz 825d064ca537
- orders/funkelsee 63cf11f071f4
- orders/gruetzwalde 793232990cc4
- orders/hummelfurt 766c3f0cd2fb
- orders/kiebitzmoor 6b723a4602ac
- orders/lurchingen 06f8417aead5
- orders/muemmelstedt 5f4bfbf15123
- pairings 5c5159c38f56
inputs: 6cf8b82fe88292c03e51940e1b8512802b953178d615f76b29220be89fbf7c0b
previous: 7360420062cbf1d6a1424fce9702814bd893d11fa0d7184a13ef8cc76b3885ea
digest: 5919b36a60098c322d3228c183b5294d7ab1bc607aac9bfe43650e4609811be6
