# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-16
seed: d31a9486697e54fd
matches:
- home: amselwinkel
  away: hummelfurt
  score: '2:0'
  events:
  - amselwinkel 17 goal minute 10
  - amselwinkel 10 goal minute 40
  - amselwinkel 10 yellow
  - amselwinkel 7 yellow
  - amselwinkel 1 injured minute 81 out 1
  - hummelfurt 11 yellow
  - hummelfurt 9 yellow
- home: eulenspitz
  away: gruetzwalde
  score: '9:3'
  events:
  - eulenspitz 9 goal minute 1
  - eulenspitz 3 goal minute 9
  - eulenspitz 17 goal minute 15
  - eulenspitz 15 goal minute 35
  - eulenspitz 13 goal minute 36
  - eulenspitz 3 goal minute 42
  - eulenspitz 3 goal minute 48
  - eulenspitz 17 goal minute 53
  - eulenspitz 11 goal minute 62
  - eulenspitz 8 yellow
  - eulenspitz 22 yellow
  - eulenspitz 3 yellow
  - eulenspitz 9 yellow
  - eulenspitz 1 red minute 58 ban 1
  - eulenspitz 15 injured minute 41 out 1
  - eulenspitz 22 injured minute 87 out 3
  - gruetzwalde 16 goal minute 5
  - gruetzwalde 4 goal minute 52
  - gruetzwalde 17 goal minute 52
  - gruetzwalde 4 yellow
  - gruetzwalde 3 yellow
- home: funkelsee
  away: dachsgruen
  score: '3:1'
  events:
  - funkelsee 9 goal minute 46
  - funkelsee 7 goal minute 64
  - funkelsee 3 goal minute 66
  - funkelsee 11 yellow
  - dachsgruen 15 goal minute 53
- home: kiebitzmoor
  away: lurchingen
  score: '4:1'
  events:
  - kiebitzmoor 9 goal minute 55
  - kiebitzmoor 10 goal minute 69
  - kiebitzmoor 9 goal minute 86
  - kiebitzmoor 15 goal minute 88
  - kiebitzmoor 15 yellow
  - kiebitzmoor 7 yellow
  - kiebitzmoor 11 red minute 45 ban 1
  - kiebitzmoor 21 injured minute 50 out 1
  - lurchingen 11 goal minute 27
  - lurchingen 6 yellow
  - lurchingen 11 yellow
  - lurchingen 10 yellow
  - lurchingen 4 red minute 89 ban 1
- home: muemmelstedt
  away: brummbach
  score: '3:1'
  events:
  - muemmelstedt 3 goal minute 4
  - muemmelstedt 15 goal minute 60
  - muemmelstedt 5 goal minute 68
  - muemmelstedt 5 yellow
  - muemmelstedt 17 yellow
  - muemmelstedt 6 yellow
  - muemmelstedt 1 red minute 34 ban 1
  - brummbach 15 goal minute 40
  - brummbach 1 yellow
  - brummbach 5 yellow
  - brummbach 21 yellow
  - brummbach 10 yellow
  - brummbach 4 injured minute 32 out 1
table:
- 1 muemmelstedt 28
- 2 lurchingen 28
- 3 kiebitzmoor 25
- 4 dachsgruen 24
- 5 amselwinkel 22
- 6 gruetzwalde 22
- 7 funkelsee 21
- 8 hummelfurt 21
- 9 eulenspitz 18
- 10 brummbach 13
parts:
- orders/amselwinkel a3db908ecc15
- orders/brummbach 1b48b934f848
- orders/dachsgruen 17c096981c52
- orders/eulenspitz f5820481bfdb
- orders/funkelsee b6b10c2b891b
- orders/gruetzwalde 22dbccd481c0
- orders/hummelfurt cb8bd7b19ccf
- orders/kiebitzmoor ca8ed48fcd0c
- orders/lurchingen 813a0edd6a70
- orders/muemmelstedt 691fe7791d7f
- pairings a6b176f22ab5
inputs: 49ed36ac7a5f7b379cda7c800e381505aed61fed6437f66e329719a2ff18c53c
previous: 850e96c812d3b27984d48a62db266d270317f424f79943357bec78c67ead0881
digest: c7103f97a5934eaf6e54e51b73cf2c5b7a158f59fa736195c5a408988ca82966
