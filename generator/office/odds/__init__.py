"""`united odds`: weighing up an order, or a change of the settings. Nothing here writes a file."""
