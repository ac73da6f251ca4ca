seed: 93b81eefa9e05599
