# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/league-12
seed: 7cf69a3223b8bec3
matches:
- home: eulenspitz
  away: brummbach
  score: '3:1'
  events:
  - eulenspitz 22 goal minute 8
  - eulenspitz 5 goal minute 9
  - eulenspitz 3 goal minute 30
  - eulenspitz 1 injured minute 44 out 2
  - brummbach 17 goal minute 3
  - brummbach 15 yellow
  - brummbach 2 injured minute 52 out 3
- home: gruetzwalde
  away: dachsgruen
  score: '1:0'
  events:
  - gruetzwalde 16 goal minute 57
  - gruetzwalde 5 yellow
  - dachsgruen 15 yellow
  - dachsgruen 12 injured minute 23 out 2
- home: kiebitzmoor
  away: funkelsee
  score: '2:0'
  events:
  - kiebitzmoor 11 goal minute 3
  - kiebitzmoor 6 goal minute 69
  - kiebitzmoor 6 yellow
  - funkelsee 3 yellow
- home: lurchingen
  away: hummelfurt
  score: '4:2'
  events:
  - lurchingen 4 goal minute 33
  - lurchingen 9 goal minute 37
  - lurchingen 6 goal minute 63
  - lurchingen 4 goal minute 76
  - lurchingen 7 injured minute 70 out 1
  - hummelfurt 12 goal minute 52
  - hummelfurt 12 goal minute 54
  - hummelfurt 4 yellow
  - hummelfurt 7 yellow
  - hummelfurt 2 injured minute 32 out 1
  - hummelfurt 7 injured minute 64 out 6
- home: muemmelstedt
  away: amselwinkel
  score: '2:1'
  events:
  - muemmelstedt 15 goal minute 17
  - muemmelstedt 14 goal minute 26
  - muemmelstedt 14 yellow
  - muemmelstedt 15 yellow
  - muemmelstedt 15 injured minute 54 out 1
  - amselwinkel 12 goal minute 10
  - amselwinkel 21 yellow
  - amselwinkel 9 yellow
table:
- 1 lurchingen 21
- 2 gruetzwalde 20
- 3 muemmelstedt 20
- 4 dachsgruen 18
- 5 kiebitzmoor 18
- 6 hummelfurt 18
- 7 amselwinkel 16
- 8 funkelsee 14
- 9 eulenspitz 12
- 10 brummbach 11
parts:
- orders/amselwinkel 62708b94209e
- orders/brummbach e8b6dbfb54b8
- orders/dachsgruen 06065067bd57
- orders/eulenspitz 546baaa294d4
- orders/funkelsee 11b24e6a02bc
- orders/gruetzwalde f1d944fb9a24
- orders/hummelfurt 005c0aa149a6
- orders/kiebitzmoor 251bc6291f89
- orders/lurchingen 3dddce62181b
- orders/muemmelstedt cd9d2508da2d
- pairings 4c4e90d85fe3
inputs: 9cdb072065eeabd613ec7f10a43e95ae651238d513b1cc0f68a2bd28c4808978
previous: 56f1627c316ae7cec46cc7faa5c56fb56cf66fd16340f7a2f7ba5d4b059a0ea3
digest: 07af4311735f79f5894d3ae2726bea4910df3ef78fa89b91f2ed9dfd450f8b98
