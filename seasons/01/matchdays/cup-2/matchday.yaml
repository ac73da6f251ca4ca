seed: c688f5534abfb70d
