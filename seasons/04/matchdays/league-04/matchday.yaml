seed: cf7e068dcb22c3d6
