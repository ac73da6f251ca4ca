# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-06
seed: e9170b137dd96840
matches:
- home: brummbach
  away: eulenspitz
  score: '1:0'
  events:
  - brummbach 9 goal minute 1
  - brummbach 16 yellow
  - eulenspitz 6 yellow
  - eulenspitz 7 yellow
  - eulenspitz 4 injured minute 76 out 2
- home: funkelsee
  away: amselwinkel
  score: '2:2'
  events:
  - funkelsee 15 goal minute 31
  - funkelsee 11 goal minute 69
  - funkelsee 9 yellow
  - funkelsee 4 injured minute 16 out 2
  - amselwinkel 12 goal minute 33
  - amselwinkel 12 goal minute 39
  - amselwinkel 5 injured minute 40 out 2
- home: gruetzwalde
  away: kiebitzmoor
  score: '1:2'
  events:
  - gruetzwalde 5 goal minute 51
  - gruetzwalde 4 yellow
  - gruetzwalde 1 injured minute 12 out 3
  - gruetzwalde 4 injured minute 66 out 1
  - kiebitzmoor 10 goal minute 4
  - kiebitzmoor 9 goal minute 75
  - kiebitzmoor 10 yellow
  - kiebitzmoor 16 yellow
  - kiebitzmoor 11 yellow
  - kiebitzmoor 15 red minute 49 ban 3
  - kiebitzmoor 11 injured minute 86 out 6
- home: lurchingen
  away: dachsgruen
  score: '2:4'
  events:
  - lurchingen 12 goal minute 37
  - lurchingen 9 goal minute 71
  - lurchingen 9 yellow
  - lurchingen 11 yellow
  - lurchingen 12 yellow
  - lurchingen 17 yellow
  - lurchingen 10 yellow
  - lurchingen 6 red minute 2 ban 1
  - dachsgruen 16 goal minute 7
  - dachsgruen 9 goal minute 50
  - dachsgruen 9 goal minute 70
  - dachsgruen 9 goal minute 75
  - dachsgruen 15 yellow
  - dachsgruen 16 yellow
  - dachsgruen 1 yellow
- home: muemmelstedt
  away: hummelfurt
  score: '3:0'
  events:
  - muemmelstedt 16 goal minute 3
  - muemmelstedt 12 goal minute 21
  - muemmelstedt 16 goal minute 35
  - muemmelstedt 10 yellow
  - muemmelstedt 11 yellow
  - muemmelstedt 5 yellow
  - muemmelstedt 2 red minute 31 ban 3
  - hummelfurt 16 yellow
  - hummelfurt 17 yellow
  - hummelfurt 1 injured minute 11 out 2
table:
- 1 dachsgruen 16
- 2 muemmelstedt 12
- 3 amselwinkel 9
- 4 hummelfurt 9
- 5 funkelsee 9
- 6 kiebitzmoor 8
- 7 lurchingen 7
- 8 brummbach 6
- 9 eulenspitz 4
- 10 gruetzwalde 1
parts:
- orders/amselwinkel 59a003393cd5
- orders/brummbach 839020ca9238
- orders/dachsgruen eeaa02113b9c
- orders/eulenspitz 5f4cd46490a5
- orders/funkelsee 15496dc09d8c
- orders/gruetzwalde e52920a31fab
- orders/hummelfurt cb321a022f2e
- orders/kiebitzmoor 60f71d6c1a18
- orders/lurchingen 4b2363178287
- orders/muemmelstedt aafaa75a23e7
- pairings ad67da9b9f05
inputs: 3ce084237f4444ca99e0cac8ad14f1518f0b60546188db793190ccd173eca90e
previous: 97487b77624f051fb680b4b598ae4fa83c899630c396c5ef04188edf9bd186bb
digest: aa8246ebd99a754996eda896ab051c37ee961c7fb65cf5464639a84e367de97d
