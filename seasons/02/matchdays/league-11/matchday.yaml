seed: 99f811bafe92d530
