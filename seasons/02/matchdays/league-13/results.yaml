# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-13
seed: 328b57cf92ac9ac5
matches:
- home: amselwinkel
  away: eulenspitz
  score: '2:1'
  events:
  - amselwinkel 12 goal minute 11
  - amselwinkel 18 goal minute 28
  - amselwinkel 17 yellow
  - amselwinkel 21 yellow
  - amselwinkel 12 yellow
  - amselwinkel 18 yellow
  - eulenspitz 11 goal minute 46
  - eulenspitz 8 yellow
  - eulenspitz 5 yellow
  - eulenspitz 13 yellow
  - eulenspitz 17 red minute 65 ban 2
- home: brummbach
  away: lurchingen
  score: '1:1'
  events:
  - brummbach 17 goal minute 86
  - brummbach 9 yellow
  - lurchingen 4 goal minute 89
  - lurchingen 4 yellow
  - lurchingen 3 yellow
- home: dachsgruen
  away: kiebitzmoor
  score: '2:1'
  events:
  - dachsgruen 13 goal minute 43
  - dachsgruen 3 goal minute 47
  - dachsgruen 15 yellow
  - dachsgruen 11 yellow
  - kiebitzmoor 3 goal minute 67
  - kiebitzmoor 3 yellow
  - kiebitzmoor 10 yellow
- home: funkelsee
  away: muemmelstedt
  score: '2:2'
  events:
  - funkelsee 15 goal minute 34
  - funkelsee 11 goal minute 62
  - funkelsee 10 yellow
  - funkelsee 7 yellow
  - funkelsee 9 yellow
  - funkelsee 18 injured minute 1 out 1
  - muemmelstedt 16 goal minute 53
  - muemmelstedt 13 goal minute 66
  - muemmelstedt 14 yellow
- home: hummelfurt
  away: gruetzwalde
  score: '1:1'
  events:
  - hummelfurt 18 goal minute 82
  - hummelfurt 15 yellow
  - hummelfurt 5 injured minute 31 out 1
  - hummelfurt 13 injured minute 55 out 1
  - gruetzwalde 5 goal minute 50
  - gruetzwalde 3 yellow
table:
- 1 lurchingen 22
- 2 dachsgruen 21
- 3 gruetzwalde 21
- 4 muemmelstedt 21
- 5 amselwinkel 19
- 6 hummelfurt 19
- 7 kiebitzmoor 18
- 8 funkelsee 15
- 9 eulenspitz 12
- 10 brummbach 12
parts:
- orders/amselwinkel 714b57da8bf8
- orders/brummbach a49a422dafb7
- orders/dachsgruen e598c7e0ad75
- orders/eulenspitz 5e945347d8fe
- orders/funkelsee 254c3aca38be
- orders/gruetzwalde bc98017afc29
- orders/hummelfurt c8ae99f046c0
- orders/kiebitzmoor 48badae6e849
- orders/lurchingen df0ca2402a41
- orders/muemmelstedt 1498fcaf4704
- pairings 546d13a3b5e0
inputs: 111073363f90f4fda3ee8075765de19a64ee51d45ec776f220d371c14c995f6a
previous: dff30c06342fcaa8d7b5f3c7aee54c513bbbd2fc8c11ed1d30df432076e22e91
digest: 21515911e311a9682013ac405d6d58be2ae7d1c68b5a388411479c3baf1baeeb
