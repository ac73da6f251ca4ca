# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/preseason
seed: c1369af4f63c5d56
moves:
- 02-summer-a2 M 8 auction to amselwinkel
- 02-summer-a3 V 5 auction to gruetzwalde
- 01-dachsgruen-1 T 2 retired
- 02-summer-a1 M 5 auction to eulenspitz
- 01-brummbach-16 S 2 auction to muemmelstedt
- 01-funkelsee-2 T 2 retired
- 01-muemmelstedt-15 S 2 auction to muemmelstedt
- 01-funkelsee-16 S 5 auction to brummbach
- 01-dachsgruen-5 V 1 auction to brummbach
- 01-gruetzwalde-3 V 3 auction to gruetzwalde
- 01-amselwinkel-9 M 1 retired
- 01-funkelsee-9 M 5 auction to dachsgruen
- 01-hummelfurt-4 V 2 auction to lurchingen
- 03-amselwinkel-t1 V 0 talent to amselwinkel
- 03-brummbach-t1 M 0 talent to brummbach
- 03-dachsgruen-t1 V 0 talent to dachsgruen
- 03-dachsgruen-t2 V 0 talent to dachsgruen
- 03-eulenspitz-t1 V 0 talent to eulenspitz
- 03-funkelsee-t1 V 0 talent to funkelsee
- 03-gruetzwalde-t1 V 0 talent to gruetzwalde
- 03-hummelfurt-t1 V 0 talent to hummelfurt
- 03-kiebitzmoor-t1 M 0 talent to kiebitzmoor
- 03-lurchingen-t1 T 0 talent to lurchingen
- 03-muemmelstedt-t1 M 0 talent to muemmelstedt
- 03-muemmelstedt-t2 S 0 talent to muemmelstedt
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
- amselwinkel purchase -1280000
- gruetzwalde purchase -564000
- eulenspitz purchase -636000
- muemmelstedt purchase -80000
- muemmelstedt purchase -40000
- brummbach purchase -360000
- brummbach purchase -29000
- gruetzwalde purchase -223000
- dachsgruen purchase -268000
- lurchingen purchase -144000
- amselwinkel bribe -200000
- dachsgruen bribe -300000
- dachsgruen bribe -300000
- eulenspitz bribe -100000
- gruetzwalde bribe -300000
- lurchingen bribe -300000
- muemmelstedt bribe -200000
- muemmelstedt bribe -100000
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
- carried/amselwinkel ce23102bfe97
- carried/brummbach d67bd5c099dd
- carried/dachsgruen 334537722e19
- carried/eulenspitz 08afdd7aa620
- carried/funkelsee 2f2a8667ed4d
- carried/gruetzwalde 0d1bf09ccd50
- carried/hummelfurt 9fc4d939bf2f
- carried/kiebitzmoor bab540879caa
- carried/lurchingen 1d417e28b953
- carried/muemmelstedt 974e1e79dd68
- orders/amselwinkel 7092871a5301
- orders/brummbach 0b4e522613d9
- orders/dachsgruen 4745d7f652c0
- orders/eulenspitz f34737ed0f96
- orders/funkelsee 165a911f710a
- orders/gruetzwalde 415733b022ce
- orders/hummelfurt 9b0ef6bc5d54
- orders/kiebitzmoor d953c21a65b2
- orders/lurchingen 7a50a9a3b66d
- orders/muemmelstedt 48c33366bd53
- released ced9ad4dd69f
- tables/02 98912667ee0e
inputs: 78ced4e7eaed4b31fcc87f44753a718d4d77e126cd0957c6296bab47381e7e11
previous: cc804cb161852450196296cbf47938fc3873bafae1d8c17696beb2aefa374e52
digest: e218361ce2d841238abfeb2a821184c348b066ecee6f38d3212bea8166fef5bf
