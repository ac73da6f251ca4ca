seed: a43599efde5d1edb
