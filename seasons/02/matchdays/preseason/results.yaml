# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/preseason
seed: 16613e26c5557a9d
moves:
- 01-kiebitzmoor-8 V 1 retired
- 01-summer-a3 M 5 auction to brummbach
- 01-funkelsee-7 V 2 retired
- 01-summer-a2 M 7 auction to amselwinkel
- 01-lurchingen-2 T 2 retired
- 01-kiebitzmoor-5 V 2 retired
- 01-muemmelstedt-18 S 2 retired
- 01-summer-a1 V 7 auction to funkelsee
- 02-amselwinkel-t1 S 0 talent to amselwinkel
- 02-brummbach-t1 S 0 talent to brummbach
- 02-dachsgruen-t1 S 0 talent to dachsgruen
- 02-eulenspitz-t1 V 0 talent to eulenspitz
- 02-funkelsee-t1 T 0 talent to funkelsee
- 02-gruetzwalde-t1 M 0 talent to gruetzwalde
- 02-hummelfurt-t1 V 0 talent to hummelfurt
- 02-kiebitzmoor-t1 S 0 talent to kiebitzmoor
- 02-lurchingen-t1 S 0 talent to lurchingen
- 02-lurchingen-t2 V 0 talent to lurchingen
- 02-muemmelstedt-t1 S 0 talent to muemmelstedt
payments:
- amselwinkel income 4000000
- brummbach income 4000000
- dachsgruen income 4000000
- eulenspitz income 4000000
- funkelsee income 4000000
- gruetzwalde income 4000000
- hummelfurt income 4000000
- kiebitzmoor income 4000000
- lurchingen income 4000000
- muemmelstedt income 4000000
- brummbach purchase -582000
- amselwinkel purchase -526000
- funkelsee purchase -1232000
- amselwinkel bribe -300000
- dachsgruen bribe -300000
- eulenspitz bribe -300000
- funkelsee bribe -200000
- kiebitzmoor bribe -100000
- lurchingen bribe -300000
- lurchingen bribe -300000
- muemmelstedt bribe -300000
parts:
- orders/amselwinkel ff80a26ab445
- orders/brummbach 16c3790f103c
- orders/dachsgruen 2617eea7d1e1
- orders/eulenspitz 6c41512bda50
- orders/funkelsee c81bfb3bdbaa
- orders/gruetzwalde dd3352b10ae2
- orders/hummelfurt 83151cae9026
- orders/kiebitzmoor daf46a17ef44
- orders/lurchingen c83911b21c75
- orders/muemmelstedt 922a8dd02c52
inputs: 72cfea5f39b9283b858bf9d86874a3feb323b590e520ae1e3db6c33aa340b894
previous: ddfeed0f4a7f93e6a82422bbc508ffc12b835a3720ae6920522fd7a02a862a51
digest: 179def6529f1934de25f0de0ce2bafdb70971a60c664f5cd11f90c1e256fd0d5
