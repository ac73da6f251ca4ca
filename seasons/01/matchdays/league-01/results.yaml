# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-01
seed: 63e6ab7663383f08
matches:
- home: amselwinkel
  away: eulenspitz
  score: '1:0'
  events:
  - amselwinkel 16 goal minute 24
  - amselwinkel 3 yellow
  - amselwinkel 4 yellow
  - amselwinkel 5 yellow
  - eulenspitz 10 yellow
  - eulenspitz 11 yellow
  - eulenspitz 15 yellow
  - eulenspitz 3 yellow
  - eulenspitz 16 red minute 58 ban 1
- home: funkelsee
  away: gruetzwalde
  score: '1:0'
  events:
  - funkelsee 10 goal minute 53
  - gruetzwalde 11 yellow
  - gruetzwalde 9 yellow
- home: hummelfurt
  away: dachsgruen
  score: 0:0
  events:
  - hummelfurt 5 yellow
  - hummelfurt 9 yellow
  - hummelfurt 9 injured minute 42 out 3
  - dachsgruen 9 yellow
  - dachsgruen 16 yellow
  - dachsgruen 11 injured minute 49 out 2
- home: lurchingen
  away: brummbach
  score: '2:0'
  events:
  - lurchingen 12 goal minute 5
  - lurchingen 16 goal minute 68
  - lurchingen 5 yellow
  - lurchingen 1 yellow
  - lurchingen 9 yellow
  - lurchingen 4 red minute 46 ban 3
  - brummbach 12 yellow
  - brummbach 15 yellow
  - brummbach 10 yellow
  - brummbach 13 red minute 52 ban 1
- home: muemmelstedt
  away: kiebitzmoor
  score: '2:2'
  events:
  - muemmelstedt 16 goal minute 29
  - muemmelstedt 12 goal minute 56
  - muemmelstedt 3 yellow
  - muemmelstedt 5 yellow
  - muemmelstedt 1 yellow
  - muemmelstedt 4 red minute 78 ban 3
  - kiebitzmoor 11 goal minute 6
  - kiebitzmoor 9 goal minute 76
  - kiebitzmoor 15 yellow
  - kiebitzmoor 1 yellow
  - kiebitzmoor 6 injured minute 31 out 1
table:
- 1 lurchingen 3
- 2 funkelsee 3
- 3 amselwinkel 3
- 4 kiebitzmoor 1
- 5 muemmelstedt 1
- 6 dachsgruen 1
- 6 hummelfurt 1
- 8 gruetzwalde 0
- 9 eulenspitz 0
- 10 brummbach 0
parts:
- orders/amselwinkel 7b5d28b7e6ab
- orders/brummbach d2d889a80e32
- orders/dachsgruen 97c2a9240a7e
- orders/eulenspitz bc1f1bb98512
- orders/funkelsee c7aaa700ec3a
- orders/gruetzwalde 53518a0c79a0
- orders/hummelfurt bed1d1703b50
- orders/kiebitzmoor e263b7331317
- orders/lurchingen a9e93e9d1852
- orders/muemmelstedt e8dd8149d12f
- pairings d4bde900007e
inputs: c36c4b5b238cf63cee477545da22b727b45b1cf519cdaa20111c76f3f7b5f1d3
previous: 3a464d2b2cbbc6810a75a7c40255f9ce15fe112599137046545b31f6398a6214
digest: afd2d5fffb6140a198e5df88649ed3ac42d91605db6b54245f64a24b4cfe6beb
