# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-16
seed: 5af510e645e6ef8c
matches:
- home: dachsgruen
  away: muemmelstedt
  score: '2:1'
  events:
  - dachsgruen 15 goal minute 1
  - dachsgruen 10 goal minute 49
  - dachsgruen 11 yellow
  - dachsgruen 15 yellow
  - dachsgruen 5 yellow
  - dachsgruen 10 yellow
  - dachsgruen 4 red minute 28 ban 1
  - muemmelstedt 3 goal minute 68
  - muemmelstedt 18 yellow
  - muemmelstedt 14 yellow
  - muemmelstedt 16 yellow
  - muemmelstedt 12 red minute 23 ban 1
  - muemmelstedt 18 injured minute 54 out 2
  - muemmelstedt 7 injured minute 62 out 3
- home: eulenspitz
  away: funkelsee
  score: '2:0'
  events:
  - eulenspitz 10 goal minute 17
  - eulenspitz 16 goal minute 37
  - funkelsee 18 injured minute 9 out 3
- home: gruetzwalde
  away: brummbach
  score: '2:1'
  events:
  - gruetzwalde 10 goal minute 1
  - gruetzwalde 16 goal minute 59
  - gruetzwalde 4 yellow
  - gruetzwalde 7 yellow
  - gruetzwalde 7 injured minute 50 out 1
  - brummbach 16 goal minute 89
  - brummbach 5 yellow
  - brummbach 7 yellow
  - brummbach 3 yellow
  - brummbach 13 yellow
  - brummbach 11 red minute 47 ban 2
- home: hummelfurt
  away: amselwinkel
  score: '3:2'
  events:
  - hummelfurt 13 goal minute 55
  - hummelfurt 9 goal minute 61
  - hummelfurt 13 goal minute 65
  - hummelfurt 4 yellow
  - hummelfurt 21 yellow
  - hummelfurt 7 red minute 13 ban 3
  - hummelfurt 13 injured minute 89 out 1
  - amselwinkel 17 goal minute 55
  - amselwinkel 5 goal minute 75
  - amselwinkel 7 yellow
  - amselwinkel 18 yellow
  - amselwinkel 5 yellow
  - amselwinkel 3 red minute 32 ban 3
- home: kiebitzmoor
  away: lurchingen
  score: '1:1'
  events:
  - kiebitzmoor 11 goal minute 71
  - kiebitzmoor 5 yellow
  - lurchingen 15 goal minute 77
  - lurchingen 7 yellow
table:
- 1 dachsgruen 34
- 2 hummelfurt 26
- 3 lurchingen 24
- 4 brummbach 23
- 5 kiebitzmoor 23
- 6 amselwinkel 20
- 7 eulenspitz 19
- 8 gruetzwalde 17
- 9 muemmelstedt 17
- 10 funkelsee 15
parts:
- orders/amselwinkel c8875deeaff3
- orders/brummbach 7f13dd6c8b11
- orders/dachsgruen d56721728a57
- orders/eulenspitz 124fc2d47318
- orders/funkelsee 8e7acf1ad6d7
- orders/gruetzwalde 3d1bc68f56ac
- orders/hummelfurt 3c7b56f06876
- orders/kiebitzmoor 6f9754b0bd3c
- orders/lurchingen d1ba7544f56a
- orders/muemmelstedt 7e5acc5e424e
- pairings b08a21ec07bd
inputs: c95c9938e4bb6a1c93d9ddcfcacb5b1fd75374dc26e38da3515ce107b83dd3ba
previous: a2551d373118ec1e21aa6d0503ca64f9c01287499952a5553f2a62cff9761cc5
digest: 2050dd32bb101d348e02027a9d639859e68712e6dda67aefdbf229ec0757f081
