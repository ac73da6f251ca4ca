"""YAML to records and back, and safe writing."""
