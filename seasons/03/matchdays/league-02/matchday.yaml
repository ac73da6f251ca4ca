seed: cded152e426707cb
