seed: 87aec696ea230c38
