title: Season 1
seed: anstoss
