# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/summer
seed: 297abe4aea4ccc1a
moves:
- 01-brummbach-8 V 3 released from brummbach
- 01-dachsgruen-6 V 3 released from dachsgruen
payments:
- amselwinkel wages -1336000
- brummbach wages -1380000
- dachsgruen wages -1659000
parts:
- orders/amselwinkel 496553c20351
- orders/brummbach 32179c9d5a43
- orders/dachsgruen 0b906ab4a6e6
inputs: c6028b950cc9d7097b1484443db5b50d4ebe308a486367c5ae66f6631619c9c2
previous: 0250a5e84299be04d926b13a0fefda1b201422db726f16db190c5769b91eede3
digest: cd2fc5e8dd8fa72ca97535bfcdb5d903291f936bc40fb9e2e6efe2e5c65cdf34
