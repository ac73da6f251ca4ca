# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-17
seed: 2bd07204706535df
matches:
- home: amselwinkel
  away: dachsgruen
  score: '1:0'
  events:
  - amselwinkel 9 goal minute 80
  - amselwinkel 17 yellow
  - amselwinkel 6 yellow
  - amselwinkel 4 yellow
  - amselwinkel 13 yellow
  - amselwinkel 1 red minute 31 ban 3
  - dachsgruen 7 yellow
  - dachsgruen 5 yellow
  - dachsgruen 17 injured minute 17 out 1
- home: brummbach
  away: hummelfurt
  score: '4:1'
  events:
  - brummbach 10 goal minute 30
  - brummbach 9 goal minute 31
  - brummbach 10 goal minute 38
  - brummbach 9 goal minute 65
  - brummbach 6 yellow
  - hummelfurt 6 goal minute 66
  - hummelfurt 9 yellow
  - hummelfurt 11 yellow
  - hummelfurt 12 yellow
  - hummelfurt 1 red minute 86 ban 2
- home: funkelsee
  away: kiebitzmoor
  score: '1:1'
  events:
  - funkelsee 3 goal minute 60
  - funkelsee 4 injured minute 1 out 1
  - kiebitzmoor 15 goal minute 18
  - kiebitzmoor 4 yellow
  - kiebitzmoor 1 injured minute 48 out 2
- home: lurchingen
  away: gruetzwalde
  score: '1:4'
  events:
  - lurchingen 16 goal minute 57
  - lurchingen 1 yellow
  - lurchingen 4 yellow
  - lurchingen 17 yellow
  - lurchingen 13 red minute 29 ban 1
  - lurchingen 16 injured minute 81 out 2
  - gruetzwalde 9 goal minute 20
  - gruetzwalde 12 goal minute 64
  - gruetzwalde 13 goal minute 72
  - gruetzwalde 5 goal minute 83
  - gruetzwalde 3 yellow
  - gruetzwalde 16 yellow
- home: muemmelstedt
  away: eulenspitz
  score: '4:1'
  events:
  - muemmelstedt 3 goal minute 3
  - muemmelstedt 15 goal minute 11
  - muemmelstedt 3 goal minute 25
  - muemmelstedt 17 goal minute 49
  - muemmelstedt 3 yellow
  - muemmelstedt 17 yellow
  - eulenspitz 15 goal minute 85
  - eulenspitz 17 yellow
  - eulenspitz 5 yellow
  - eulenspitz 11 injured minute 71 out 1
table:
- 1 dachsgruen 34
- 2 brummbach 26
- 3 hummelfurt 26
- 4 kiebitzmoor 24
- 5 lurchingen 24
- 6 amselwinkel 23
- 7 gruetzwalde 20
- 8 muemmelstedt 20
- 9 eulenspitz 19
- 10 funkelsee 16
parts:
- orders/amselwinkel b5dfac483010
- orders/brummbach a3dbb1a77219
- orders/dachsgruen 16c6f154ce03
- orders/eulenspitz cd9563c1fc9f
- orders/funkelsee 68947062f692
- orders/gruetzwalde f69637818f3a
- orders/hummelfurt ba9de4b24bdf
- orders/kiebitzmoor e29ea1f313f3
- orders/lurchingen ba8eb43592a2
- orders/muemmelstedt f828ee7efb62
- pairings 1e7e17173f3e
inputs: e3722429a26d9e840510452b2063cef6eea61aa05a505132e8f3c52d78cf4be9
previous: 2050dd32bb101d348e02027a9d639859e68712e6dda67aefdbf229ec0757f081
digest: 1bd88fb49a95192386187dd93346e8e21defec79a321aa17e562e477cb94c785
