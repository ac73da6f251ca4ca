title: Saison 3
seed: 2e2900400b5b5480
