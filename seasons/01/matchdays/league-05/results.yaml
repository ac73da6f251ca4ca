# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-05
seed: dd5bb660208b9674
matches:
- home: amselwinkel
  away: lurchingen
  score: 0:1
  events:
  - amselwinkel 3 yellow
  - amselwinkel 10 yellow
  - amselwinkel 9 injured minute 6 out 1
  - lurchingen 15 goal minute 24
  - lurchingen 9 yellow
- home: dachsgruen
  away: brummbach
  score: '2:0'
  events:
  - dachsgruen 9 goal minute 15
  - dachsgruen 9 goal minute 72
  - dachsgruen 1 yellow
  - dachsgruen 17 injured minute 45 out 1
  - brummbach 6 yellow
  - brummbach 17 yellow
- home: eulenspitz
  away: gruetzwalde
  score: '1:0'
  events:
  - eulenspitz 11 goal minute 8
  - eulenspitz 10 yellow
  - eulenspitz 9 yellow
  - eulenspitz 15 yellow
  - eulenspitz 11 red minute 62 ban 2
  - gruetzwalde 15 yellow
  - gruetzwalde 17 yellow
  - gruetzwalde 9 yellow
  - gruetzwalde 10 injured minute 81 out 1
- home: hummelfurt
  away: kiebitzmoor
  score: '3:2'
  events:
  - hummelfurt 16 goal minute 5
  - hummelfurt 16 goal minute 14
  - hummelfurt 12 goal minute 20
  - hummelfurt 1 yellow
  - hummelfurt 4 yellow
  - hummelfurt 3 yellow
  - hummelfurt 10 injured minute 53 out 1
  - kiebitzmoor 6 goal minute 8
  - kiebitzmoor 9 goal minute 71
  - kiebitzmoor 11 yellow
- home: muemmelstedt
  away: funkelsee
  score: '1:1'
  events:
  - muemmelstedt 16 goal minute 66
  - muemmelstedt 9 yellow
  - muemmelstedt 10 yellow
  - muemmelstedt 1 red minute 26 ban 4
  - funkelsee 9 goal minute 58
  - funkelsee 15 yellow
  - funkelsee 6 yellow
  - funkelsee 9 yellow
  - funkelsee 12 yellow
  - funkelsee 3 red minute 31 ban 3
  - funkelsee 1 injured minute 7 out 1
table:
- 1 dachsgruen 13
- 2 hummelfurt 9
- 3 muemmelstedt 9
- 4 amselwinkel 8
- 5 funkelsee 8
- 6 lurchingen 7
- 7 kiebitzmoor 5
- 8 eulenspitz 4
- 9 brummbach 3
- 10 gruetzwalde 1
parts:
- orders/amselwinkel 6849973f22fb
- orders/brummbach 66cb6a14c307
- orders/dachsgruen e89d49543be8
- orders/eulenspitz 3e59dd8309a9
- orders/funkelsee dc6f53e63374
- orders/gruetzwalde 7bb772a303aa
- orders/hummelfurt 56d3e53f3a67
- orders/kiebitzmoor e4942c05ffd1
- orders/lurchingen f686f1c151ae
- orders/muemmelstedt cec07bb7a2ae
- pairings ccd2ce7da36e
inputs: 9cad350f887179c83845eb0fe618d9ed0ffa77fcfff504003b0aee18e8b749d6
previous: 521c7a9bd53e97c5a7436be345659f458b24a8ac593fcc5bc9b5b7130eb2708f
digest: 97487b77624f051fb680b4b598ae4fa83c899630c396c5ef04188edf9bd186bb
