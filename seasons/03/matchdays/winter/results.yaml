# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 03/winter
seed: 73a278750d0f922a
moves:
- 03-league-09-a1 M 8 auction to lurchingen
- 03-league-09-a3 M 8 auction to gruetzwalde
- 03-league-09-a2 V 6 auction to brummbach
payments:
- amselwinkel wages -1953000
- brummbach wages -1803000
- dachsgruen wages -1950000
- eulenspitz wages -2071000
- funkelsee wages -1997000
- gruetzwalde wages -1774000
- hummelfurt wages -2028000
- kiebitzmoor wages -2012000
- lurchingen wages -1990000
- muemmelstedt wages -2096000
- lurchingen purchase -502000
- gruetzwalde purchase -1256000
- brummbach purchase -720000
table:
- 1 kiebitzmoor 19
- 2 dachsgruen 18
- 3 amselwinkel 18
- 4 eulenspitz 17
- 5 gruetzwalde 13
- 6 lurchingen 10
- 7 brummbach 9
- 8 funkelsee 9
- 9 hummelfurt 7
- 10 muemmelstedt 3
parts:
- orders/amselwinkel 02767713f7e9
- orders/brummbach 4fd53874a055
- orders/dachsgruen ff066b1f3ea4
- orders/eulenspitz ea0015781471
- orders/funkelsee 7e446038f7da
- orders/gruetzwalde cc131305157d
- orders/hummelfurt bc78b0ed1d4c
- orders/kiebitzmoor 2cfcd9cca92a
- orders/lurchingen 0a95c74582be
- orders/muemmelstedt b9c249a4c1cb
inputs: b00d7327be7c7bc3411002214d7cb783ec0a90833ab9789f3d912392fdb542e9
previous: 2a0faaf5d5dbc8eeb2fedb30affda19f7d69c18d1ce91462209b16bebb5f809a
digest: a6ca01896e31f7dbcf31f61e6ce044dde94ae5db24afa1ca47b91e3514195e09
