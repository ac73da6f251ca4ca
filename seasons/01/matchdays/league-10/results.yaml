# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-10
seed: 527ee0510567a279
matches:
- home: amselwinkel
  away: kiebitzmoor
  score: '1:1'
  events:
  - amselwinkel 11 goal minute 60
  - amselwinkel 12 yellow
  - kiebitzmoor 15 goal minute 29
  - kiebitzmoor 1 yellow
  - kiebitzmoor 12 injured minute 12 out 3
- home: dachsgruen
  away: eulenspitz
  score: '2:2'
  events:
  - dachsgruen 15 goal minute 66
  - dachsgruen 4 goal minute 68
  - dachsgruen 17 injured minute 8 out 2
  - dachsgruen 6 injured minute 90 out 6
  - eulenspitz 15 goal minute 9
  - eulenspitz 15 goal minute 38
- home: funkelsee
  away: brummbach
  score: '1:1'
  events:
  - funkelsee 3 goal minute 16
  - funkelsee 10 yellow
  - funkelsee 7 yellow
  - brummbach 13 goal minute 46
  - brummbach 15 yellow
- home: hummelfurt
  away: lurchingen
  score: '4:0'
  events:
  - hummelfurt 17 goal minute 7
  - hummelfurt 13 goal minute 19
  - hummelfurt 13 goal minute 32
  - hummelfurt 4 goal minute 58
  - hummelfurt 3 yellow
  - hummelfurt 17 yellow
  - hummelfurt 5 injured minute 1 out 1
  - lurchingen 3 yellow
- home: muemmelstedt
  away: gruetzwalde
  score: 0:1
  events:
  - muemmelstedt 13 yellow
  - muemmelstedt 10 yellow
  - muemmelstedt 17 yellow
  - gruetzwalde 17 goal minute 40
  - gruetzwalde 5 yellow
  - gruetzwalde 6 yellow
  - gruetzwalde 3 yellow
  - gruetzwalde 9 red minute 12 ban 2
table:
- 1 dachsgruen 26
- 2 amselwinkel 16
- 3 hummelfurt 15
- 4 kiebitzmoor 15
- 5 brummbach 13
- 6 funkelsee 13
- 7 muemmelstedt 12
- 8 eulenspitz 11
- 9 lurchingen 10
- 10 gruetzwalde 7
parts:
- orders/amselwinkel d93b66fdfdf9
- orders/brummbach 4d09f309cb68
- orders/dachsgruen 74f404de0bd5
- orders/eulenspitz 82baff9193e8
- orders/funkelsee 6db9845da832
- orders/gruetzwalde e548bd08336a
- orders/hummelfurt 6dc9eba481f9
- orders/kiebitzmoor 71a7ddaac052
- orders/lurchingen fa69a3ce682d
- orders/muemmelstedt 0f27a3f45e43
- pairings 0d48656181da
inputs: f96a66c22afb476babf7af1f45ca508b107d08bc18fb4ac462464af27741acd4
previous: 69123763279eb54c7a65eb3d20f9602e2f13bb6fca890416af6e8819554a400e
digest: 3fd62d73f23e8b2a50c9d629f8bfc0c4b312ec05a4a404433b467f9eeee639d0
