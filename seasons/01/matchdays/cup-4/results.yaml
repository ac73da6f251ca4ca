# The published record. Never edit it: `united verify` compares it with the replay.
format: 1
engine: 1
matchday: 01/cup-4
seed: 01857c56db7456b2
matches:
- home: dachsgruen
  away: eulenspitz
  score: '2:3'
  events:
  - dachsgruen 15 goal minute 62
  - dachsgruen 15 goal minute 86
  - dachsgruen 12 yellow
  - dachsgruen 9 yellow
  - dachsgruen 7 yellow
  - dachsgruen 6 yellow
  - dachsgruen 5 red minute 21 ban 1
  - eulenspitz 15 goal minute 2
  - eulenspitz 15 goal minute 60
  - eulenspitz 15 goal minute 79
  - eulenspitz 13 yellow
  - eulenspitz 7 yellow
parts:
- orders/dachsgruen 006d85825499
- orders/eulenspitz 17f0ed9a53b2
- pairings c7e21c16905a
inputs: a45446351a9f9cb8c4b276e3ec0aa64bad4ab415d515fd22fdbb7c448bcdc386
previous: 851029bd235e63cadf601dcd43f8136ebd182b80c1dbfb66178ce63a210ef4ce
digest: 78e19aad904e7b82d5a4fa42585c8f8444c7ca856c2ab4bb38ff3e2a648322ee
