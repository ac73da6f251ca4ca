"""The luck table, the forecast and the previews."""
