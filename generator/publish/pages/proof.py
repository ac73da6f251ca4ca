"""Where each seed came from, and how to check the results."""
