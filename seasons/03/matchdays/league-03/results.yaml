# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/league-03
seed: d0161cc542b250b0
matches:
- home: dachsgruen
  away: lurchingen
  score: '4:0'
  events:
  - dachsgruen 3 goal minute 11
  - dachsgruen 3 goal minute 47
  - dachsgruen 15 goal minute 60
  - dachsgruen 15 goal minute 65
  - dachsgruen 4 yellow
  - dachsgruen 17 yellow
  - dachsgruen 6 yellow
  - dachsgruen 13 red minute 58 ban 1
  - lurchingen 16 yellow
  - lurchingen 11 yellow
  - lurchingen 1 injured minute 2 out 2
  - lurchingen 18 injured minute 59 out 2
- home: eulenspitz
  away: kiebitzmoor
  score: '3:0'
  events:
  - eulenspitz 4 goal minute 16
  - eulenspitz 9 goal minute 79
  - eulenspitz 4 goal minute 88
  - eulenspitz 9 yellow
  - kiebitzmoor 8 yellow
  - kiebitzmoor 16 yellow
  - kiebitzmoor 18 injured minute 4 out 1
- home: funkelsee
  away: amselwinkel
  score: '2:2'
  events:
  - funkelsee 18 goal minute 31
  - funkelsee 13 goal minute 66
  - funkelsee 10 yellow
  - funkelsee 18 yellow
  - amselwinkel 8 goal minute 16
  - amselwinkel 17 goal minute 51
  - amselwinkel 17 yellow
- home: gruetzwalde
  away: muemmelstedt
  score: '4:1'
  events:
  - gruetzwalde 9 goal minute 30
  - gruetzwalde 15 goal minute 33
  - gruetzwalde 17 goal minute 63
  - gruetzwalde 4 goal minute 78
  - muemmelstedt 16 goal minute 16
  - muemmelstedt 14 yellow
- home: hummelfurt
  away: brummbach
  score: '1:1'
  events:
  - hummelfurt 17 goal minute 34
  - hummelfurt 18 yellow
  - brummbach 16 goal minute 9
  - brummbach 20 yellow
  - brummbach 3 yellow
  - brummbach 10 yellow
  - brummbach 14 yellow
  - brummbach 5 red minute 9 ban 2
table:
- 1 amselwinkel 7
- 2 dachsgruen 6
- 3 gruetzwalde 6
- 4 eulenspitz 6
- 5 kiebitzmoor 6
- 6 brummbach 4
- 7 funkelsee 4
- 8 hummelfurt 2
- 9 lurchingen 1
- 10 muemmelstedt 0
parts:
- orders/amselwinkel 7f13536f08f8
- orders/brummbach ba675da02b87
- orders/dachsgruen f597b8807db2
- orders/eulenspitz 42a0ba04ca07
- orders/funkelsee 4a44655c3e56
- orders/gruetzwalde 9b31dc14f7ff
- orders/hummelfurt 0c57f07d3825
- orders/kiebitzmoor 0765ab00b777
- orders/lurchingen d8feafd55943
- orders/muemmelstedt ce0af7f4cfa7
- pairings 521246fb5906
inputs: 5413c4f9baf19b71e91dd8646bf540b839ce733a102d423c0684435f8775c462
previous: 22926237abe5fce9d57322fe6b15f76e7a8eb94735be7218c9aabae114b2aa57
digest: 87faa8cdd96fb132fc5828db7e25f16e4c6516eb3805194c646d9dc07cd7b6a9
