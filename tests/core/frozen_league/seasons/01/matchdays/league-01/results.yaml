# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-01
seed: 40a2508c95558c52
matches:
- home: dachsgruen
  away: brummbach
  score: 0:0
  events:
  - dachsgruen 11 yellow
  - dachsgruen 16 yellow
  - brummbach 16 yellow
  - brummbach 1 yellow
  - brummbach 5 yellow
  - brummbach 4 injured minute 49 out 6
  - brummbach 9 injured minute 49 out 2
parts:
- orders/brummbach 82ffadb9ff27
- orders/dachsgruen 6d224aa15ea7
- pairings cb6ad7e197c4
inputs: cbbc321002a98f8a0f17b4b66b74ff05499ae4e820950882daded98d2d301352
previous: 87c61d2d2d5e094ebfaa34fd555337c45a841f8dd4d2c5bf01f1cd9fb4b6d013
digest: e458d9ed709a9e1308ec613f9ef9c68000e36e5d0baa5824702298e789f11ad8
