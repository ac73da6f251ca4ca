# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/cup-4
seed: 800a9c6d3196b850
matches:
- home: gruetzwalde
  away: brummbach
  score: '7:2'
  events:
  - gruetzwalde 15 goal minute 24
  - gruetzwalde 17 goal minute 46
  - gruetzwalde 5 goal minute 51
  - gruetzwalde 10 goal minute 54
  - gruetzwalde 17 goal minute 56
  - gruetzwalde 15 goal minute 66
  - gruetzwalde 5 goal minute 83
  - gruetzwalde 4 yellow
  - gruetzwalde 1 yellow
  - gruetzwalde 3 yellow
  - gruetzwalde 13 red minute 15 ban 1
  - brummbach 15 goal minute 41
  - brummbach 15 goal minute 65
  - brummbach 15 yellow
  - brummbach 18 yellow
parts:
- orders/brummbach 8e93c4bfd728
- orders/gruetzwalde 441a646b2fe3
- pairings e179cc2ab1ba
inputs: 179dbcb55eac9edaabe6ce8732abfa346054725532a7e03e8d2f59692f475867
previous: 2e9d7438a06e11993fb8a152786d4a2fa6b3c77fbaba7da3ad46c079cb0ca395
digest: cfdd0e4112f61c3c9b6fce005fb78e25e6f6eb6095651b5258b78b27fac85665
