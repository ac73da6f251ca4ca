# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/cup-4
seed: 01857c56db7456b2
matches:
- home: dachsgruen
  away: eulenspitz
  score: '2:3'
  events:
  - dachsgruen 15 goal minute 62
  - dachsgruen 15 goal minute 86
  - dachsgruen 12 yellow
  - dachsgruen 9 yellow
  - dachsgruen 7 yellow
  - dachsgruen 6 yellow
  - dachsgruen 5 red minute 21 ban 1
  - eulenspitz 15 goal minute 2
  - eulenspitz 15 goal minute 60
  - eulenspitz 15 goal minute 79
  - eulenspitz 13 yellow
  - eulenspitz 7 yellow
table:
- 1 dachsgruen 34
- 2 brummbach 26
- 3 hummelfurt 26
- 4 kiebitzmoor 24
- 5 lurchingen 24
- 6 amselwinkel 23
- 7 gruetzwalde 20
- 8 muemmelstedt 20
- 9 eulenspitz 19
- 10 funkelsee 16
parts:
- orders/dachsgruen 006d85825499
- orders/eulenspitz 17f0ed9a53b2
- pairings c7e21c16905a
inputs: a45446351a9f9cb8c4b276e3ec0aa64bad4ab415d515fd22fdbb7c448bcdc386
previous: 1bd88fb49a95192386187dd93346e8e21defec79a321aa17e562e477cb94c785
digest: 1264448381c171e4bd83eac1ea31c4e591451334d21f402683f73ea03645c7fa
