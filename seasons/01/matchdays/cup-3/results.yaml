# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/cup-3
seed: cf8773df24d94939
matches:
- home: dachsgruen
  away: hummelfurt
  score: 0:0
  shootout: '4:1'
  events:
  - dachsgruen 11 yellow
- home: eulenspitz
  away: lurchingen
  score: '1:0'
  events:
  - eulenspitz 9 goal minute 35
  - eulenspitz 16 yellow
  - eulenspitz 11 yellow
  - eulenspitz 3 yellow
  - lurchingen 9 yellow
  - lurchingen 8 yellow
  - lurchingen 6 red minute 68 ban 1
  - lurchingen 15 injured minute 11 out 1
  - lurchingen 8 injured minute 45 out 2
parts:
- orders/dachsgruen 1b35f1bed225
- orders/eulenspitz e5971511b241
- orders/hummelfurt 05309ba4ed6b
- orders/lurchingen 952f25a150d5
- pairings 3ac54f95b584
inputs: 0da977a44299a2370547ab4a45ef6275813e8b486d83ea2723a8d5e759bb3b35
previous: cd9b640d4719f2f22b8ecfa997c111e76af617c32dff363e17b5d4a4cc22568a
digest: ba5a474c88e2f40c8ae1af07c7df98e473ef3f616a7f95ecfd6d20194293f20a
