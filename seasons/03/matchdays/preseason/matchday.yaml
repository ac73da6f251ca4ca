seed: c1369af4f63c5d56
