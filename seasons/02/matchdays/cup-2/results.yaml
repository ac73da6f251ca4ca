# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/cup-2
seed: 9e9497c92563069d
matches:
- home: brummbach
  away: amselwinkel
  score: '4:0'
  events:
  - brummbach 16 goal minute 17
  - brummbach 21 goal minute 17
  - brummbach 11 goal minute 86
  - brummbach 15 goal minute 89
  - brummbach 1 yellow
  - brummbach 10 yellow
  - brummbach 21 yellow
  - brummbach 4 yellow
  - brummbach 3 red minute 38 ban 4
  - brummbach 13 injured minute 21 out 2
  - amselwinkel 12 yellow
  - amselwinkel 9 yellow
  - amselwinkel 11 yellow
  - amselwinkel 15 yellow
  - amselwinkel 17 yellow
  - amselwinkel 13 red minute 4 ban 4
  - amselwinkel 15 injured minute 51 out 6
- home: dachsgruen
  away: kiebitzmoor
  score: 0:4
  events:
  - dachsgruen 9 injured minute 30 out 4
  - kiebitzmoor 3 goal minute 8
  - kiebitzmoor 21 goal minute 38
  - kiebitzmoor 15 goal minute 41
  - kiebitzmoor 21 goal minute 75
  - kiebitzmoor 1 yellow
  - kiebitzmoor 10 injured minute 39 out 3
- home: lurchingen
  away: gruetzwalde
  score: 0:4
  events:
  - lurchingen 16 injured minute 10 out 6
  - lurchingen 18 injured minute 37 out 1
  - gruetzwalde 15 goal minute 26
  - gruetzwalde 11 goal minute 77
  - gruetzwalde 17 goal minute 78
  - gruetzwalde 16 goal minute 88
  - gruetzwalde 13 yellow
  - gruetzwalde 4 injured minute 2 out 6
  - gruetzwalde 9 injured minute 24 out 1
- home: muemmelstedt
  away: schunkelrode
  score: 0:2
  events:
  - muemmelstedt 11 yellow
  - muemmelstedt 1 injured minute 66 out 2
  - schunkelrode 15 goal minute 19
  - schunkelrode 5 goal minute 86
  - schunkelrode 3 yellow
  - schunkelrode 11 yellow
table:
- 1 gruetzwalde 16
- 2 hummelfurt 15
- 3 lurchingen 14
- 4 kiebitzmoor 13
- 5 dachsgruen 13
- 6 amselwinkel 10
- 7 muemmelstedt 10
- 8 brummbach 8
- 9 funkelsee 8
- 10 eulenspitz 5
parts:
- clubs/schunkelrode 529de0854f10
- orders/amselwinkel aee8226b7d23
- orders/brummbach 7cfa876a639c
- orders/dachsgruen b7cebab582cd
- orders/gruetzwalde c79ccedcf74c
- orders/kiebitzmoor 3c15499ebd08
- orders/lurchingen 6bbd62632486
- orders/muemmelstedt e37fbcf316d4
- orders/schunkelrode 64ed24df9fae
- pairings 3a850d6571f9
inputs: 0d2e363c93519e653e12b6b49918166c3642af6be3c70cbcba9361055ca2bade
previous: 65c2b7f1369f271f21d4ef05079f50f3c40fc62e12df886ac6fed6d1c2905793
digest: d45cd93992c3308155efcb0f7459ece6b3e1a08250a94618c0af99b524c7ee00
