seed: cff1b4e612ec6316
