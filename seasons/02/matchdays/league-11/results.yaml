# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-11
seed: 99f811bafe92d530
matches:
- home: amselwinkel
  away: kiebitzmoor
  score: '4:1'
  events:
  - amselwinkel 12 goal minute 18
  - amselwinkel 18 goal minute 37
  - amselwinkel 9 goal minute 63
  - amselwinkel 18 goal minute 68
  - amselwinkel 17 yellow
  - kiebitzmoor 15 goal minute 72
  - kiebitzmoor 15 yellow
- home: dachsgruen
  away: lurchingen
  score: '1:1'
  events:
  - dachsgruen 17 goal minute 80
  - dachsgruen 13 yellow
  - dachsgruen 6 yellow
  - lurchingen 4 goal minute 6
  - lurchingen 13 yellow
- home: funkelsee
  away: gruetzwalde
  score: '3:1'
  events:
  - funkelsee 3 goal minute 23
  - funkelsee 4 goal minute 23
  - funkelsee 15 goal minute 32
  - gruetzwalde 13 goal minute 33
  - gruetzwalde 12 yellow
  - gruetzwalde 11 yellow
  - gruetzwalde 12 injured minute 28 out 1
- home: hummelfurt
  away: brummbach
  score: '2:1'
  events:
  - hummelfurt 17 goal minute 9
  - hummelfurt 7 goal minute 86
  - hummelfurt 5 yellow
  - hummelfurt 12 yellow
  - hummelfurt 13 yellow
  - hummelfurt 1 red minute 8 ban 2
  - hummelfurt 17 injured minute 10 out 2
  - brummbach 14 goal minute 13
  - brummbach 14 yellow
  - brummbach 7 yellow
- home: muemmelstedt
  away: eulenspitz
  score: '3:2'
  events:
  - muemmelstedt 16 goal minute 54
  - muemmelstedt 3 goal minute 62
  - muemmelstedt 10 goal minute 63
  - muemmelstedt 6 yellow
  - muemmelstedt 16 yellow
  - muemmelstedt 13 injured minute 81 out 1
  - eulenspitz 3 goal minute 27
  - eulenspitz 22 goal minute 56
  - eulenspitz 21 yellow
table:
- 1 dachsgruen 18
- 2 lurchingen 18
- 3 hummelfurt 18
- 4 gruetzwalde 17
- 5 muemmelstedt 17
- 6 amselwinkel 16
- 7 kiebitzmoor 15
- 8 funkelsee 14
- 9 brummbach 11
- 10 eulenspitz 9
parts:
- orders/amselwinkel c9601d613110
- orders/brummbach d873bf483b5a
- orders/dachsgruen 9a9f95b3c6a0
- orders/eulenspitz 1879f86c8205
- orders/funkelsee 79a86cd3e9a1
- orders/gruetzwalde e6bbb669a603
- orders/hummelfurt a5b6b56823c0
- orders/kiebitzmoor 647304c5fa13
- orders/lurchingen c2109f351040
- orders/muemmelstedt d5f6a3145f4b
- pairings e8401353ecef
inputs: eadc92e48539af6201e71f20d7c79966cd823bdc6cf094f33607383f48f7ab2f
previous: 32183f51bec12547409b7f551f0b183bd501f7647b721ea9dfbe81f822c32242
digest: 56f1627c316ae7cec46cc7faa5c56fb56cf66fd16340f7a2f7ba5d4b059a0ea3
