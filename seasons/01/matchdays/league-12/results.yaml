# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-12
seed: f5bdb6c7043510e1
matches:
- home: amselwinkel
  away: brummbach
  score: 0:3
  events:
  - amselwinkel 16 yellow
  - amselwinkel 5 yellow
  - brummbach 6 goal minute 43
  - brummbach 9 goal minute 63
  - brummbach 15 goal minute 63
  - brummbach 1 yellow
  - brummbach 16 yellow
  - brummbach 9 injured minute 71 out 3
- home: dachsgruen
  away: gruetzwalde
  score: '1:1'
  events:
  - dachsgruen 15 goal minute 14
  - dachsgruen 11 yellow
  - dachsgruen 7 yellow
  - dachsgruen 8 yellow
  - dachsgruen 4 red minute 75 ban 1
  - gruetzwalde 5 goal minute 85
  - gruetzwalde 10 yellow
  - gruetzwalde 15 yellow
  - gruetzwalde 11 yellow
  - gruetzwalde 4 red minute 25 ban 2
  - gruetzwalde 12 injured minute 34 out 4
- home: eulenspitz
  away: kiebitzmoor
  score: '3:0'
  events:
  - eulenspitz 11 goal minute 12
  - eulenspitz 16 goal minute 34
  - eulenspitz 3 goal minute 61
  - eulenspitz 1 yellow
  - eulenspitz 15 injured minute 2 out 1
  - eulenspitz 17 injured minute 45 out 1
  - kiebitzmoor 9 yellow
- home: hummelfurt
  away: funkelsee
  score: '4:0'
  events:
  - hummelfurt 21 goal minute 26
  - hummelfurt 21 goal minute 48
  - hummelfurt 13 goal minute 55
  - hummelfurt 4 goal minute 90
  - hummelfurt 21 yellow
  - hummelfurt 11 yellow
  - hummelfurt 1 yellow
  - hummelfurt 10 injured minute 41 out 6
  - funkelsee 10 yellow
  - funkelsee 5 yellow
  - funkelsee 12 yellow
  - funkelsee 13 yellow
  - funkelsee 16 yellow
  - funkelsee 9 red minute 2 ban 3
  - funkelsee 2 injured minute 34 out 2
- home: muemmelstedt
  away: lurchingen
  score: '1:3'
  events:
  - muemmelstedt 16 goal minute 4
  - muemmelstedt 11 yellow
  - muemmelstedt 4 injured minute 49 out 1
  - lurchingen 15 goal minute 10
  - lurchingen 15 goal minute 40
  - lurchingen 17 goal minute 86
  - lurchingen 3 yellow
  - lurchingen 1 yellow
  - lurchingen 6 yellow
  - lurchingen 4 red minute 30 ban 3
  - lurchingen 5 injured minute 84 out 1
table:
- 1 dachsgruen 30
- 2 hummelfurt 21
- 3 brummbach 19
- 4 amselwinkel 17
- 5 lurchingen 16
- 6 kiebitzmoor 15
- 7 eulenspitz 14
- 8 funkelsee 13
- 9 muemmelstedt 12
- 10 gruetzwalde 9
parts:
- orders/amselwinkel 489c0a53753e
- orders/brummbach 81827d38cccb
- orders/dachsgruen 1d1f857d9788
- orders/eulenspitz bdcf51764f43
- orders/funkelsee e3bee315c28a
- orders/gruetzwalde 4226a3484a60
- orders/hummelfurt 5e5e8dd1310f
- orders/kiebitzmoor c17b0f4c52ec
- orders/lurchingen 7f7f2b2df844
- orders/muemmelstedt 66df8fe06102
- pairings 7bcbd9a22535
inputs: c5aaf479f23501c559906a948df9eae7ba8ded77f4a55ea75df7ece64214794e
previous: 228027133aa60cbdb86b8c35134c2110b23214d88b76a3d9501187c9474dae40
digest: f3b8f3e71ea99444be0fe900fd8ab30fac97871c61541f6e8f5736efa7550537
