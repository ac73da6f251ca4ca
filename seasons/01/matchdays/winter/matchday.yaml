seed: 0b9920ba1c9feb31
