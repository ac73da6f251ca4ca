# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/winter
seed: 0b9920ba1c9feb31
moves:
- 01-league-09-a3 V 8 auction to hummelfurt
- 01-league-09-a2 M 5 auction to kiebitzmoor
payments:
- amselwinkel wages -1424000
- brummbach wages -1488000
- dachsgruen wages -1530000
- eulenspitz wages -1472000
- funkelsee wages -1488000
- gruetzwalde wages -1461000
- hummelfurt wages -1426000
- kiebitzmoor wages -1477000
- lurchingen wages -1538000
- muemmelstedt wages -1520000
- hummelfurt purchase -1294000
- kiebitzmoor purchase -720000
table:
- 1 dachsgruen 25
- 2 amselwinkel 15
- 3 kiebitzmoor 14
- 4 brummbach 12
- 5 muemmelstedt 12
- 6 hummelfurt 12
- 7 funkelsee 12
- 8 eulenspitz 10
- 9 lurchingen 10
- 10 gruetzwalde 4
parts:
- orders/amselwinkel 01bb723f6840
- orders/brummbach 62a4eb0d637a
- orders/dachsgruen daa70d40bd3d
- orders/eulenspitz bc4319d05d54
- orders/funkelsee 3e8a1b93d69a
- orders/gruetzwalde 28b8d789ec9f
- orders/hummelfurt c495da27d67b
- orders/kiebitzmoor d6767eacf036
- orders/lurchingen ebba3797d22a
- orders/muemmelstedt c5561dcdd2bf
inputs: 53214777c99e819c065c6e4353d4c4c794f65be77c1fbda90db62e43f5490793
previous: 5919b36a60098c322d3228c183b5294d7ab1bc607aac9bfe43650e4609811be6
digest: 69123763279eb54c7a65eb3d20f9602e2f13bb6fca890416af6e8819554a400e
