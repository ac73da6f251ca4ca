# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/league-01
seed: 87aec696ea230c38
matches:
- home: amselwinkel
  away: muemmelstedt
  score: '2:0'
  events:
  - amselwinkel 17 goal minute 38
  - amselwinkel 18 goal minute 77
  - muemmelstedt 1 yellow
- home: dachsgruen
  away: hummelfurt
  score: '7:0'
  events:
  - dachsgruen 15 goal minute 5
  - dachsgruen 15 goal minute 23
  - dachsgruen 3 goal minute 37
  - dachsgruen 10 goal minute 49
  - dachsgruen 10 goal minute 65
  - dachsgruen 10 goal minute 65
  - dachsgruen 3 goal minute 71
  - dachsgruen 10 yellow
  - dachsgruen 4 yellow
  - hummelfurt 7 yellow
  - hummelfurt 1 yellow
  - hummelfurt 5 yellow
  - hummelfurt 21 yellow
  - hummelfurt 9 red minute 65 ban 2
- home: eulenspitz
  away: lurchingen
  score: '1:0'
  events:
  - eulenspitz 3 goal minute 13
  - eulenspitz 6 yellow
  - eulenspitz 11 yellow
  - eulenspitz 17 yellow
  - eulenspitz 3 yellow
  - eulenspitz 1 red minute 87 ban 2
  - lurchingen 13 yellow
  - lurchingen 15 injured minute 36 out 6
- home: funkelsee
  away: kiebitzmoor
  score: 0:2
  events:
  - funkelsee 3 yellow
  - kiebitzmoor 3 goal minute 40
  - kiebitzmoor 16 goal minute 50
  - kiebitzmoor 9 yellow
  - kiebitzmoor 3 injured minute 77 out 3
- home: gruetzwalde
  away: brummbach
  score: '3:1'
  events:
  - gruetzwalde 4 goal minute 1
  - gruetzwalde 4 goal minute 35
  - gruetzwalde 4 goal minute 66
  - gruetzwalde 16 yellow
  - gruetzwalde 3 injured minute 70 out 1
  - brummbach 10 goal minute 1
  - brummbach 6 yellow
  - brummbach 15 yellow
  - brummbach 11 injured minute 59 out 4
table:
- 1 dachsgruen 3
- 2 gruetzwalde 3
- 3 amselwinkel 3
- 4 kiebitzmoor 3
- 5 eulenspitz 3
- 6 lurchingen 0
- 7 brummbach 0
- 8 funkelsee 0
- 8 muemmelstedt 0
- 10 hummelfurt 0
parts:
- orders/amselwinkel 0a6e77b4e1b9
- orders/brummbach 85a0bcc3d493
- orders/dachsgruen 78acca41e43d
- orders/eulenspitz 14ee8339ee2e
- orders/funkelsee 93f845e9cff2
- orders/gruetzwalde 5cc6148c100a
- orders/hummelfurt fd00dc43b0eb
- orders/kiebitzmoor 32dbd2b80c86
- orders/lurchingen ef3981d85694
- orders/muemmelstedt 95d4a992c71d
- pairings c8f0f6a98fb4
inputs: 768fc3fba11a800bd747c394434375df0248c4b2df9773ab9232abb117954423
previous: e218361ce2d841238abfeb2a821184c348b066ecee6f38d3212bea8166fef5bf
digest: 587959f586322bd653376cf3440e7b77d4984c4d90ea278ba0f6c664d0a424f0
