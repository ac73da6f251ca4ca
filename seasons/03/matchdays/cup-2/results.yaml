# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/cup-2
seed: 9366cf565594473f
matches:
- home: brummbach
  away: hummelfurt
  score: 0:1
  events:
  - brummbach 15 yellow
  - hummelfurt 5 goal minute 4
  - hummelfurt 2 yellow
  - hummelfurt 2 injured minute 24 out 1
- home: dachsgruen
  away: eulenspitz
  score: '3:3'
  shootout: '4:2'
  events:
  - dachsgruen 8 goal minute 10
  - dachsgruen 15 goal minute 11
  - dachsgruen 15 goal minute 57
  - dachsgruen 2 yellow
  - dachsgruen 8 yellow
  - dachsgruen 3 yellow
  - eulenspitz 3 goal minute 2
  - eulenspitz 15 goal minute 17
  - eulenspitz 13 goal minute 57
  - eulenspitz 15 yellow
  - eulenspitz 5 yellow
  - eulenspitz 3 yellow
  - eulenspitz 4 yellow
  - eulenspitz 11 injured minute 32 out 1
  - eulenspitz 1 injured minute 81 out 1
- home: gruetzwalde
  away: muemmelstedt
  score: '1:1'
  shootout: '3:1'
  events:
  - gruetzwalde 15 goal minute 74
  - muemmelstedt 11 goal minute 22
  - muemmelstedt 13 yellow
- home: kiebitzmoor
  away: lurchingen
  score: '2:3'
  events:
  - kiebitzmoor 3 goal minute 2
  - kiebitzmoor 16 goal minute 70
  - kiebitzmoor 16 yellow
  - kiebitzmoor 4 injured minute 69 out 3
  - lurchingen 2 goal minute 43
  - lurchingen 16 goal minute 61
  - lurchingen 13 goal minute 82
  - lurchingen 5 yellow
table:
- 1 amselwinkel 18
- 2 kiebitzmoor 16
- 3 dachsgruen 15
- 4 eulenspitz 14
- 5 gruetzwalde 13
- 6 brummbach 8
- 7 funkelsee 8
- 8 lurchingen 7
- 9 hummelfurt 7
- 10 muemmelstedt 3
parts:
- orders/brummbach 5a8410138e87
- orders/dachsgruen 1cb2f466a9fb
- orders/eulenspitz b2e67db07344
- orders/gruetzwalde 245526e5f6ee
- orders/hummelfurt 3586bf12937c
- orders/kiebitzmoor 397494df04a0
- orders/lurchingen e8f6250df083
- orders/muemmelstedt 0f23ca917042
- pairings f0d12b103713
inputs: 122be870c893de119d30a42de652c086217418f28be60555d4dced3eb2620ddb
previous: 5a85f6dc033057518e5dabe77fc32ad69031172c3ff2655596657d6476f058c3
digest: 448355fb725f724c7251aa6e36f6419cf19a03e18a8244b64e19ba34f25017c5
