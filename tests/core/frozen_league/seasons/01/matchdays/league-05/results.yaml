# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-05
seed: 2669a270feacdbaa
matches:
- home: amselwinkel
  away: brummbach
  score: '1:1'
  events:
  - amselwinkel 6 goal minute 17
  - amselwinkel 11 yellow
  - amselwinkel 10 yellow
  - amselwinkel 6 yellow
  - amselwinkel 17 red minute 58 ban 2
  - brummbach 9 goal minute 24
  - brummbach 7 yellow
  - brummbach 9 yellow
  - brummbach 15 yellow
  - brummbach 3 red minute 39 ban 3
  - brummbach 10 injured minute 14 out 1
parts:
- orders/amselwinkel 1113f755cc34
- orders/brummbach 341185b09422
- pairings 18dc2cc2d836
inputs: 71ff02ce1f9e98677df7e8639e2fd33c76c673878a50571854df927c2a395dc7
previous: df79ea5d9a4c5d74d6aa9c6740cd451972ff082e7d5aa23d9f1a863d2046db56
digest: 8746e48045c9092e07996b2fba8cf4f236b9defbf7d281a28bb10229a212d4ba
