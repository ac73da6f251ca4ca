# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/league-03
matches:
- {home: amselwinkel, away: dachsgruen, score: '2:1'}
parts:
- entered f11d2541a354
- orders/brummbach 519fa22d2b9d
- pairings ff388ccce334
inputs: c234daea15f84142a92f7e8c2d299e8409d0f52bcbbb7e100662245e1e8dccf2
previous: fa52d611a0378a359a6ae8f760fe5ae7cb23408a1b5cb32979a902f641323364
digest: 8da0a243c222586eb8df3960cfe389b59cadb1c681d4590f1753913e29c6fd8f
