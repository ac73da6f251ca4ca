# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/league-02
seed: cded152e426707cb
matches:
- home: amselwinkel
  away: dachsgruen
  score: '1:0'
  events:
  - amselwinkel 6 goal minute 46
  - amselwinkel 12 injured minute 39 out 3
  - dachsgruen 17 yellow
- home: brummbach
  away: eulenspitz
  score: '4:2'
  events:
  - brummbach 3 goal minute 25
  - brummbach 15 goal minute 45
  - brummbach 5 goal minute 55
  - brummbach 13 goal minute 80
  - brummbach 21 yellow
  - brummbach 10 yellow
  - brummbach 17 yellow
  - brummbach 13 red minute 85 ban 1
  - brummbach 9 injured minute 21 out 1
  - eulenspitz 3 goal minute 4
  - eulenspitz 11 goal minute 81
  - eulenspitz 22 yellow
  - eulenspitz 7 yellow
  - eulenspitz 3 injured minute 68 out 2
- home: kiebitzmoor
  away: gruetzwalde
  score: '1:0'
  events:
  - kiebitzmoor 11 goal minute 18
  - kiebitzmoor 15 injured minute 46 out 4
- home: lurchingen
  away: hummelfurt
  score: '1:1'
  events:
  - lurchingen 17 goal minute 47
  - hummelfurt 7 goal minute 29
  - hummelfurt 13 yellow
  - hummelfurt 17 yellow
- home: muemmelstedt
  away: funkelsee
  score: '1:3'
  events:
  - muemmelstedt 3 goal minute 43
  - muemmelstedt 17 injured minute 46 out 3
  - funkelsee 15 goal minute 35
  - funkelsee 18 goal minute 47
  - funkelsee 18 goal minute 48
  - funkelsee 1 yellow
table:
- 1 amselwinkel 6
- 2 kiebitzmoor 6
- 3 dachsgruen 3
- 4 gruetzwalde 3
- 5 brummbach 3
- 6 funkelsee 3
- 7 eulenspitz 3
- 8 lurchingen 1
- 9 hummelfurt 1
- 10 muemmelstedt 0
parts:
- orders/amselwinkel ab4e84f73cfe
- orders/brummbach 2b088af2969d
- orders/dachsgruen 62b25ed96942
- orders/eulenspitz 5622dd26edd4
- orders/funkelsee 1aef0b7afc63
- orders/gruetzwalde f8a7cda5462e
- orders/hummelfurt f461b43c4a73
- orders/kiebitzmoor 8d16b60b757f
- orders/lurchingen 53634d20461c
- orders/muemmelstedt f805b5bbbe09
- pairings 77aa6d0ee5ea
inputs: 8796f1174857b2baa8ad2fe8edb276f7f698a6c383abac668ec09d0c1940ed65
previous: 587959f586322bd653376cf3440e7b77d4984c4d90ea278ba0f6c664d0a424f0
digest: 22926237abe5fce9d57322fe6b15f76e7a8eb94735be7218c9aabae114b2aa57
