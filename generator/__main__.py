"""`python -m generator` is `united`."""

from generator.cli.main import main

if __name__ == "__main__":
    main()
