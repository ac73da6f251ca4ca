training: [22]
