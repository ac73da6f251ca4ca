seed: Köln
