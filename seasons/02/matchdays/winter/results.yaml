# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 02/winter
seed: bbf6a8f1f1ff60e9
moves:
- 01-brummbach-12 M 4 deal from brummbach to funkelsee
- 02-league-09-a1 V 8 auction to muemmelstedt
- 02-league-09-a3 M 6 auction to eulenspitz
- 02-league-09-a2 V 7 auction to kiebitzmoor
payments:
- amselwinkel wages -1621000
- brummbach wages -1727000
- dachsgruen wages -1748000
- eulenspitz wages -1813000
- funkelsee wages -1925000
- gruetzwalde wages -1560000
- hummelfurt wages -1963000
- kiebitzmoor wages -1700000
- lurchingen wages -1733000
- muemmelstedt wages -1849000
- brummbach deal 450000
- funkelsee deal -450000
- muemmelstedt purchase -588000
- eulenspitz purchase -729000
- kiebitzmoor purchase -1019000
table:
- 1 gruetzwalde 17
- 2 hummelfurt 15
- 3 kiebitzmoor 14
- 4 dachsgruen 14
- 5 lurchingen 14
- 6 muemmelstedt 13
- 7 funkelsee 11
- 8 brummbach 11
- 9 amselwinkel 10
- 10 eulenspitz 6
parts:
- orders/amselwinkel 6d73b0780807
- orders/brummbach b069c4e96123
- orders/dachsgruen fa1b280da1d9
- orders/eulenspitz ac84f78fb390
- orders/funkelsee c96375be2743
- orders/gruetzwalde 99a8ecb44846
- orders/hummelfurt 0dfc5bd53d85
- orders/kiebitzmoor 72a4c1624472
- orders/lurchingen a277cb8d8d90
- orders/muemmelstedt b269ca9dd1d6
inputs: cdae6b2b12d5efb6927a04e0d15c0ffd76f017175fc4a9494104a04c337a1601
previous: 2ec7aa8fa6126a666350f9c0e1577d09c5eb8a0751e5edcb45fcfd5ce570ee69
digest: 7daa1969f500cd1d0eaa41b68491a7455eff087fca5b40b3acffc4e38591ca23
