seed: 7cf69a3223b8bec3
