seed: f2829d1fef45ad9c
