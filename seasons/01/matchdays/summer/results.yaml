# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/summer
seed: 6d57a3b5b483733e
moves:
- 01-dachsgruen-18 S 0 retired from dachsgruen
- 01-funkelsee-7 V 2 released from funkelsee
- 01-kiebitzmoor-5 V 2 released from kiebitzmoor
- 01-kiebitzmoor-8 V 1 released from kiebitzmoor
- 01-lurchingen-2 T 2 released from lurchingen
- 01-lurchingen-8 V 0 retired from lurchingen
- 01-muemmelstedt-18 S 2 released from muemmelstedt
payments:
- amselwinkel wages -1424000
- brummbach wages -1488000
- dachsgruen wages -1530000
- eulenspitz wages -1472000
- funkelsee wages -1488000
- gruetzwalde wages -1461000
- hummelfurt wages -1618000
- kiebitzmoor wages -1557000
- lurchingen wages -1538000
- muemmelstedt wages -1520000
table:
- 1 dachsgruen 35
- 2 hummelfurt 27
- 3 kiebitzmoor 27
- 4 lurchingen 27
- 5 brummbach 26
- 6 amselwinkel 23
- 7 eulenspitz 22
- 8 gruetzwalde 21
- 9 muemmelstedt 20
- 10 funkelsee 17
parts:
- orders/amselwinkel 2b529f112521
- orders/brummbach 4d61e1c9ea1a
- orders/dachsgruen 531c0f8779ea
- orders/eulenspitz cb805210e895
- orders/funkelsee 3ec82e51b58b
- orders/gruetzwalde c44ca90ff419
- orders/hummelfurt 53ab3dcd1a94
- orders/kiebitzmoor b903fbe803f8
- orders/lurchingen 153d0d6beb39
- orders/muemmelstedt 3a2f417c1e3c
inputs: 6052d5a2c6a996acad8085d5f711b1601cf7966d55cf0a8d2de128be4d698f4b
previous: ae322eb42c925d6f63ed20064c92f552b50e493da4c99e1e55dbcdc1eb130b6e
digest: 4699d00a5e59f7fff77e37e98a2f3acb244f720a3e5ca34b6448c568b306d047
