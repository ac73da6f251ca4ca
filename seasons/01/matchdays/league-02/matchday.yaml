seed: ddf2aab524be0fcc
