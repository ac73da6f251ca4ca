# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-04
seed: snow
parts:
- postponed 64a5465b9d2a
inputs: b6da1710e7e882bd3c53f088d21eb303299b76009f1b19cf794064e3438f9dda
previous: c21e70cfaaae6ab088c3123cd4f3bc4cf24b263cd1a68f87ba40c2629f374e2d
digest: df79ea5d9a4c5d74d6aa9c6740cd451972ff082e7d5aa23d9f1a863d2046db56
