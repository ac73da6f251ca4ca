# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-14
seed: a43599efde5d1edb
matches:
- home: amselwinkel
  away: funkelsee
  score: '5:0'
  events:
  - amselwinkel 6 goal minute 13
  - amselwinkel 17 goal minute 43
  - amselwinkel 12 goal minute 70
  - amselwinkel 11 goal minute 72
  - amselwinkel 17 goal minute 74
  - amselwinkel 17 yellow
  - amselwinkel 9 yellow
  - amselwinkel 10 injured minute 16 out 2
  - funkelsee 13 yellow
- home: dachsgruen
  away: lurchingen
  score: 0:2
  events:
  - lurchingen 12 goal minute 3
  - lurchingen 12 goal minute 50
  - lurchingen 6 yellow
  - lurchingen 5 yellow
- home: eulenspitz
  away: brummbach
  score: '2:2'
  events:
  - eulenspitz 7 goal minute 57
  - eulenspitz 15 goal minute 57
  - eulenspitz 15 yellow
  - eulenspitz 3 injured minute 2 out 6
  - eulenspitz 4 injured minute 14 out 6
  - brummbach 11 goal minute 32
  - brummbach 16 goal minute 48
  - brummbach 7 yellow
  - brummbach 12 injured minute 59 out 3
- home: hummelfurt
  away: muemmelstedt
  score: '1:1'
  events:
  - hummelfurt 9 goal minute 35
  - hummelfurt 16 yellow
  - hummelfurt 9 yellow
  - muemmelstedt 16 goal minute 5
  - muemmelstedt 17 yellow
  - muemmelstedt 15 yellow
  - muemmelstedt 16 yellow
  - muemmelstedt 13 red minute 58 ban 2
  - muemmelstedt 5 injured minute 57 out 3
- home: kiebitzmoor
  away: gruetzwalde
  score: 0:0
  events:
  - kiebitzmoor 16 yellow
  - kiebitzmoor 4 yellow
  - kiebitzmoor 6 yellow
  - gruetzwalde 9 yellow
  - gruetzwalde 15 yellow
  - gruetzwalde 8 injured minute 73 out 1
table:
- 1 dachsgruen 30
- 2 brummbach 23
- 3 hummelfurt 22
- 4 lurchingen 22
- 5 amselwinkel 20
- 6 kiebitzmoor 19
- 7 eulenspitz 15
- 8 muemmelstedt 14
- 9 funkelsee 14
- 10 gruetzwalde 13
parts:
- orders/amselwinkel 967a4e9e0b83
- orders/brummbach f71d691e6364
- orders/dachsgruen 8a0545eb5594
- orders/eulenspitz 214032e92631
- orders/funkelsee 67f164843d5c
- orders/gruetzwalde b86803feecaa
- orders/hummelfurt 8a5f819aa54d
- orders/kiebitzmoor 5686ca8bf105
- orders/lurchingen 9e9241dbb96c
- orders/muemmelstedt 1ad391e843f9
- pairings 83d142d7d5b8
inputs: 8956e50843e9fdb672a3aefa998e18667c09095ab510ab79d62f9a2e809623c5
previous: 81749d4d0799c26d866dc9b173db5ec314c73fcfe9046e6077c4d6d3c552c0b7
digest: 59d12f53994f4c6779e4b2cf7df1bb6019da95f89a1771a704d18da0578ea4aa
