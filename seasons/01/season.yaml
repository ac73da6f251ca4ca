title: Saison 1
seed: anstoss
