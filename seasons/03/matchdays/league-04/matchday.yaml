seed: 6daec767af150316
