# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/summer
seed: 827c6bd3dfeddf6a
moves:
- 01-amselwinkel-8 V 0 retired from amselwinkel
- 01-amselwinkel-9 M 1 released from amselwinkel
- 01-amselwinkel-16 S 0 retired from amselwinkel
- 01-brummbach-16 S 2 released from brummbach
- 01-dachsgruen-1 T 2 released from dachsgruen
- 01-dachsgruen-5 V 1 released from dachsgruen
- 01-eulenspitz-7 V 0 retired from eulenspitz
- 01-funkelsee-2 T 2 released from funkelsee
- 01-funkelsee-9 M 5 released from funkelsee
- 01-funkelsee-16 S 5 released from funkelsee
- 01-gruetzwalde-3 V 3 released from gruetzwalde
- 01-hummelfurt-4 V 2 released from hummelfurt
- 01-hummelfurt-11 M 0 retired from hummelfurt
- 01-kiebitzmoor-4 V 0 retired from kiebitzmoor
- 01-lurchingen-5 V 0 retired from lurchingen
- 01-muemmelstedt-4 V 0 retired from muemmelstedt
- 01-muemmelstedt-12 M 0 retired from muemmelstedt
- 01-muemmelstedt-15 S 2 released from muemmelstedt
payments:
- amselwinkel wages -1621000
- brummbach wages -1663000
- dachsgruen wages -1748000
- eulenspitz wages -1909000
- funkelsee wages -1989000
- gruetzwalde wages -1560000
- hummelfurt wages -1963000
- kiebitzmoor wages -1812000
- lurchingen wages -1733000
- muemmelstedt wages -1913000
- funkelsee interest -7200
table:
- 1 lurchingen 31
- 2 dachsgruen 28
- 3 kiebitzmoor 28
- 4 muemmelstedt 28
- 5 amselwinkel 28
- 6 gruetzwalde 28
- 7 hummelfurt 25
- 8 funkelsee 22
- 9 eulenspitz 18
- 10 brummbach 14
parts:
- orders/amselwinkel 7c89c72b9fe7
- orders/brummbach b683e0846805
- orders/dachsgruen 30437e8d7e58
- orders/eulenspitz 80b042e511ce
- orders/funkelsee 97c38bd0b5aa
- orders/gruetzwalde 3b6869f3118b
- orders/hummelfurt 35c4762b43e1
- orders/kiebitzmoor 7572b11b998b
- orders/lurchingen 070ff41a6af1
- orders/muemmelstedt 95689f5c1873
inputs: 2f6b386c0d7b7c06ab251d44b97d37b3a8595c0fe79a456a2b35a0151941ad36
previous: 73e5e1364124025b6a1a5541a336391b44a3b0ef9b7b9fcabf21bba1c43106a7
digest: cc804cb161852450196296cbf47938fc3873bafae1d8c17696beb2aefa374e52
