"""Scripts for developers: catalogues, generated docs, screenshots, the benchmark."""
