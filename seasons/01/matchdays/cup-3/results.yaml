# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/cup-3
seed: cf8773df24d94939
matches:
- home: dachsgruen
  away: hummelfurt
  score: 0:0
  shootout: '4:1'
  events:
  - dachsgruen 11 yellow
- home: eulenspitz
  away: lurchingen
  score: '1:0'
  events:
  - eulenspitz 9 goal minute 35
  - eulenspitz 16 yellow
  - eulenspitz 11 yellow
  - eulenspitz 3 yellow
  - lurchingen 9 yellow
  - lurchingen 8 yellow
  - lurchingen 6 red minute 68 ban 1
  - lurchingen 15 injured minute 11 out 1
  - lurchingen 8 injured minute 45 out 2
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
- orders/dachsgruen 1b35f1bed225
- orders/eulenspitz e5971511b241
- orders/hummelfurt 05309ba4ed6b
- orders/lurchingen 952f25a150d5
- pairings 3ac54f95b584
inputs: 0da977a44299a2370547ab4a45ef6275813e8b486d83ea2723a8d5e759bb3b35
previous: f3b8f3e71ea99444be0fe900fd8ab30fac97871c61541f6e8f5736efa7550537
digest: 3bcb44c86e54f03bb78e315bad4081419314bb97ff7af98ca0dc0aba267c8e49
