seed: ee39c993d64c581e
