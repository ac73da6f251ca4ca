seed: 50e611b54d9db04e
