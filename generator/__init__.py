"""SI-United: replay a football manager league from YAML and seeds, and publish it."""

__version__ = "1.0.0"
