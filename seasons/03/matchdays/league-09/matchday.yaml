seed: 87a9d14ccd2c30ce
