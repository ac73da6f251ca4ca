# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/preseason
seed: 7280c0acaa135eff
moves:
- 01-amselwinkel-t1 T 0 talent to amselwinkel
- 01-amselwinkel-t2 M 0 talent to amselwinkel
- 01-brummbach-t1 S 0 talent to brummbach
- 01-brummbach-t2 M 0 talent to brummbach
- 01-dachsgruen-t1 S 0 talent to dachsgruen
- 01-dachsgruen-t2 M 0 talent to dachsgruen
- 01-eulenspitz-t1 M 0 talent to eulenspitz
- 01-eulenspitz-t2 M 0 talent to eulenspitz
- 01-funkelsee-t1 T 0 talent to funkelsee
- 01-funkelsee-t2 V 0 talent to funkelsee
- 01-gruetzwalde-t1 S 0 talent to gruetzwalde
- 01-gruetzwalde-t2 M 0 talent to gruetzwalde
- 01-hummelfurt-t1 M 0 talent to hummelfurt
- 01-hummelfurt-t2 M 0 talent to hummelfurt
- 01-kiebitzmoor-t1 M 0 talent to kiebitzmoor
- 01-kiebitzmoor-t2 M 0 talent to kiebitzmoor
- 01-lurchingen-t1 S 0 talent to lurchingen
- 01-lurchingen-t2 M 0 talent to lurchingen
- 01-muemmelstedt-t1 M 0 talent to muemmelstedt
- 01-muemmelstedt-t2 M 0 talent to muemmelstedt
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
- amselwinkel bribe -300000
- amselwinkel bribe -300000
- brummbach bribe -300000
- brummbach bribe -300000
- dachsgruen bribe -300000
- dachsgruen bribe -300000
- eulenspitz bribe -300000
- eulenspitz bribe -300000
- funkelsee bribe -300000
- funkelsee bribe -300000
- gruetzwalde bribe -300000
- gruetzwalde bribe -300000
- hummelfurt bribe -300000
- hummelfurt bribe -300000
- kiebitzmoor bribe -300000
- kiebitzmoor bribe -300000
- lurchingen bribe -300000
- lurchingen bribe -300000
- muemmelstedt bribe -300000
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
- clubs/amselwinkel d48e2bb896d7
- clubs/brummbach 57d3a7edb57a
- clubs/dachsgruen 5c533c78e047
- clubs/eulenspitz 3c1e5e5a2329
- clubs/funkelsee a87e733b924c
- clubs/gruetzwalde 2f65c1b0b65f
- clubs/hummelfurt e7b2d7abe6f3
- clubs/kiebitzmoor 8e41eaf8a0da
- clubs/lurchingen ac0fb5148948
- clubs/muemmelstedt 770396b6f418
- orders/amselwinkel 7a9c3a4b2ebb
- orders/brummbach 7a9c3a4b2ebb
- orders/dachsgruen 7a9c3a4b2ebb
- orders/eulenspitz 7a9c3a4b2ebb
- orders/funkelsee 7a9c3a4b2ebb
- orders/gruetzwalde 7a9c3a4b2ebb
- orders/hummelfurt 7a9c3a4b2ebb
- orders/kiebitzmoor 7a9c3a4b2ebb
- orders/lurchingen 7a9c3a4b2ebb
- orders/muemmelstedt 7a9c3a4b2ebb
inputs: 9a275c18be6535f65b3b65de8d290713692e2dc1da7336409700f54caf38cd7e
digest: 3a464d2b2cbbc6810a75a7c40255f9ce15fe112599137046545b31f6398a6214
