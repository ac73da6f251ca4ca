# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-07
seed: 50e611b54d9db04e
matches:
- home: amselwinkel
  away: muemmelstedt
  score: '3:0'
  events:
  - amselwinkel 15 goal minute 2
  - amselwinkel 15 goal minute 44
  - amselwinkel 12 goal minute 51
  - amselwinkel 16 yellow
  - amselwinkel 6 yellow
  - amselwinkel 9 yellow
  - amselwinkel 11 red minute 33 ban 1
  - amselwinkel 10 injured minute 37 out 6
  - amselwinkel 15 injured minute 83 out 1
  - muemmelstedt 17 yellow
  - muemmelstedt 15 yellow
  - muemmelstedt 7 yellow
  - muemmelstedt 16 yellow
  - muemmelstedt 90 red minute 40 ban 2
- home: dachsgruen
  away: funkelsee
  score: '2:0'
  events:
  - dachsgruen 9 goal minute 49
  - dachsgruen 17 goal minute 52
  - dachsgruen 12 yellow
  - dachsgruen 15 yellow
  - funkelsee 16 yellow
  - funkelsee 11 yellow
- home: eulenspitz
  away: lurchingen
  score: '2:1'
  events:
  - eulenspitz 15 goal minute 40
  - eulenspitz 9 goal minute 52
  - eulenspitz 9 yellow
  - eulenspitz 6 yellow
  - eulenspitz 7 yellow
  - eulenspitz 3 yellow
  - eulenspitz 12 red minute 19 ban 1
  - eulenspitz 15 injured minute 62 out 2
  - eulenspitz 10 injured minute 63 out 4
  - lurchingen 12 goal minute 86
  - lurchingen 5 yellow
  - lurchingen 7 yellow
  - lurchingen 15 yellow
  - lurchingen 4 red minute 75 ban 1
  - lurchingen 17 injured minute 66 out 2
  - lurchingen 18 injured minute 67 out 2
- home: hummelfurt
  away: gruetzwalde
  score: '2:0'
  events:
  - hummelfurt 5 goal minute 47
  - hummelfurt 15 goal minute 85
  - hummelfurt 3 yellow
  - hummelfurt 11 yellow
  - hummelfurt 9 red minute 74 ban 1
  - gruetzwalde 15 yellow
  - gruetzwalde 10 yellow
  - gruetzwalde 12 injured minute 66 out 1
- home: kiebitzmoor
  away: brummbach
  score: '1:0'
  events:
  - kiebitzmoor 16 goal minute 35
  - kiebitzmoor 4 yellow
  - kiebitzmoor 13 yellow
  - kiebitzmoor 9 yellow
  - kiebitzmoor 10 injured minute 86 out 1
  - brummbach 5 yellow
  - brummbach 6 yellow
  - brummbach 12 yellow
  - brummbach 16 red minute 85 ban 3
  - brummbach 1 injured minute 51 out 1
table:
- 1 dachsgruen 19
- 2 amselwinkel 12
- 3 muemmelstedt 12
- 4 hummelfurt 12
- 5 kiebitzmoor 11
- 6 funkelsee 9
- 7 eulenspitz 7
- 8 lurchingen 7
- 9 brummbach 6
- 10 gruetzwalde 1
parts:
- orders/amselwinkel 132dfbe18491
- orders/brummbach 213d3228a917
- orders/dachsgruen 7a3d1ebd1caa
- orders/eulenspitz b15bc0bf4292
- orders/funkelsee e3cbd6402ec9
- orders/gruetzwalde 1017902870ba
- orders/hummelfurt 996299fd42d1
- orders/kiebitzmoor 57c2f6a4a5c0
- orders/lurchingen 9415c2640a81
- orders/muemmelstedt 7b01d7697844
- pairings e8c94b30c313
inputs: b99586b0ec83e1aba6d672b588447950d87cc023c30ef8e7a40618ce787d8d85
previous: aa8246ebd99a754996eda896ab051c37ee961c7fb65cf5464639a84e367de97d
digest: 390c6cf489c95b04adf0082b6c95d257db736d4ab0ebcaa24f50db4f5f5a37a6
