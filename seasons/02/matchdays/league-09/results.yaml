# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-09
seed: ed129ec689300566
matches:
- home: amselwinkel
  away: brummbach
  score: '1:2'
  events:
  - amselwinkel 10 goal minute 23
  - amselwinkel 5 yellow
  - brummbach 6 goal minute 19
  - brummbach 4 goal minute 59
  - brummbach 15 yellow
  - brummbach 6 yellow
  - brummbach 10 yellow
  - brummbach 1 red minute 77 ban 3
- home: eulenspitz
  away: dachsgruen
  score: '2:2'
  events:
  - eulenspitz 3 goal minute 27
  - eulenspitz 17 goal minute 38
  - eulenspitz 5 yellow
  - eulenspitz 9 injured minute 65 out 1
  - eulenspitz 4 injured minute 86 out 4
  - dachsgruen 15 goal minute 67
  - dachsgruen 3 goal minute 70
  - dachsgruen 17 yellow
- home: funkelsee
  away: hummelfurt
  score: '4:1'
  events:
  - funkelsee 10 goal minute 32
  - funkelsee 18 goal minute 33
  - funkelsee 3 goal minute 53
  - funkelsee 3 goal minute 79
  - funkelsee 4 yellow
  - funkelsee 9 yellow
  - hummelfurt 9 goal minute 62
  - hummelfurt 10 yellow
  - hummelfurt 15 yellow
  - hummelfurt 16 yellow
  - hummelfurt 7 yellow
  - hummelfurt 17 red minute 48 ban 1
  - hummelfurt 5 injured minute 19 out 1
- home: kiebitzmoor
  away: gruetzwalde
  score: '1:1'
  events:
  - kiebitzmoor 16 goal minute 25
  - kiebitzmoor 3 yellow
  - gruetzwalde 5 goal minute 3
  - gruetzwalde 17 yellow
  - gruetzwalde 12 yellow
  - gruetzwalde 16 yellow
  - gruetzwalde 15 injured minute 32 out 1
- home: muemmelstedt
  away: lurchingen
  score: '2:1'
  events:
  - muemmelstedt 3 goal minute 19
  - muemmelstedt 3 goal minute 90
  - muemmelstedt 14 yellow
  - muemmelstedt 10 yellow
  - muemmelstedt 11 red minute 54 ban 3
  - muemmelstedt 17 injured minute 72 out 3
  - muemmelstedt 10 injured minute 80 out 1
  - lurchingen 9 goal minute 60
  - lurchingen 6 yellow
  - lurchingen 1 yellow
  - lurchingen 9 injured minute 66 out 2
table:
- 1 gruetzwalde 17
- 2 hummelfurt 15
- 3 kiebitzmoor 14
- 4 dachsgruen 14
- 5 lurchingen 14
- 6 muemmelstedt 13
- 7 funkelsee 11
- 8 brummbach 11
- 9 amselwinkel 10
- 10 eulenspitz 6
parts:
- orders/amselwinkel 32d5c289c998
- orders/brummbach 2acdb2e3fe1a
- orders/dachsgruen 38fa268ef355
- orders/eulenspitz 34e1f1c9808f
- orders/funkelsee 318e8b3b0088
- orders/gruetzwalde efdc606ce0a8
- orders/hummelfurt 0dff877d8a7f
- orders/kiebitzmoor 45b9b785d473
- orders/lurchingen 4c9d0912de44
- orders/muemmelstedt 61b6e924f9e8
- pairings b62bb89b185c
inputs: 75b2916e99830973321b4e32e259e72d3a25c7b5bd78cc00261dd8f6734f2f9a
previous: d45cd93992c3308155efcb0f7459ece6b3e1a08250a94618c0af99b524c7ee00
digest: 2ec7aa8fa6126a666350f9c0e1577d09c5eb8a0751e5edcb45fcfd5ce570ee69
