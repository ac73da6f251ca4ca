# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-04b
seed: 6d63f6df7747110f
matches:
- home: brummbach
  away: dachsgruen
  score: '2:3'
  events:
  - brummbach 15 goal minute 31
  - brummbach 5 goal minute 45
  - brummbach 2 injured minute 31 out 1
  - brummbach 9 injured minute 49 out 1
  - dachsgruen 50 goal minute 6
  - dachsgruen 12 goal minute 65
  - dachsgruen 5 goal minute 78
  - dachsgruen 10 yellow
  - dachsgruen 50 yellow
  - dachsgruen 10 injured minute 8 out 1
parts:
- orders/brummbach 2868e100659d
- orders/dachsgruen a00dc96c8d10
- pairings 9d73cc7b46e9
inputs: 6db0ee2df61e452fd2e26534b4df85451f854de2bba410be916e7d66d1533937
previous: 8746e48045c9092e07996b2fba8cf4f236b9defbf7d281a28bb10229a212d4ba
digest: 274bd21ded1eba299277b9d5292902561fa350556021d61c0328c0240d17e28a
