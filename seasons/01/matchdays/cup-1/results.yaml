# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/cup-1
seed: 53f040b9b7ed4a9c
matches:
- home: amselwinkel
  away: muemmelstedt
  score: '1:1'
  shootout: '4:5'
  events:
  - amselwinkel 9 goal minute 71
  - amselwinkel 12 yellow
  - amselwinkel 5 injured minute 43 out 1
  - muemmelstedt 11 goal minute 17
  - muemmelstedt 13 yellow
  - muemmelstedt 3 injured minute 89 out 3
- home: brummbach
  away: eulenspitz
  score: 0:1
  events:
  - brummbach 11 yellow
  - eulenspitz 16 goal minute 6
table:
- 1 dachsgruen 10
- 2 muemmelstedt 8
- 3 amselwinkel 8
- 4 funkelsee 7
- 5 hummelfurt 6
- 6 kiebitzmoor 5
- 7 lurchingen 4
- 8 brummbach 3
- 9 eulenspitz 1
- 10 gruetzwalde 1
parts:
- byes d2eef8df835f
- orders/amselwinkel 8743a9898acf
- orders/brummbach 042fdebc414e
- orders/eulenspitz 9031902aaa0e
- orders/muemmelstedt 54a0de02b353
- pairings fe8124c604cb
inputs: 09ea856f46bbba3f424825c805c5af7031f8b89efd1b3c50545740d8c869b36a
previous: c080973988a952be0bd9fdccdfc473dbd1a1d28fe3a84c0c56bdbff7606609a3
digest: 521c7a9bd53e97c5a7436be345659f458b24a8ac593fcc5bc9b5b7130eb2708f
