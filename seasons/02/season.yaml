title: Saison 2
seed: ddfeed0f4a7f93e6
