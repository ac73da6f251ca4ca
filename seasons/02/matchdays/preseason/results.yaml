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
table:
- 1 amselwinkel 0
- 1 brummbach 0
- 1 dachsgruen 0
- 1 eulenspitz 0
- 1 funkelsee 0
- 1 gruetzwalde 0
- 1 hummelfurt 0
- 1 kiebitzmoor 0
- 1 lurchingen 0
- 1 muemmelstedt 0
parts:
- carried/amselwinkel 1aa39ec940f8
- carried/brummbach 775199c01bb3
- carried/dachsgruen e508ebd46138
- carried/eulenspitz 0f510d285e45
- carried/funkelsee 3554cdc73a3c
- carried/gruetzwalde e662fccd99b3
- carried/hummelfurt 770a7fa66672
- carried/kiebitzmoor eb08b799eb6b
- carried/lurchingen d5aee13d05b1
- carried/muemmelstedt 4752f38b8389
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
- released cd9c400f03d9
- tables/01 03fd0669514a
inputs: e98a33df677e4f63395b8aa034f90d97f4026378105b5e82c3d67a3ab02c5a74
previous: 4699d00a5e59f7fff77e37e98a2f3acb244f720a3e5ca34b6448c568b306d047
digest: 85d05790dc743ff40c4b8cc330a829b49e84b31db52d0cd52648139e300bef89
