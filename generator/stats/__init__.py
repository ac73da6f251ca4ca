"""What is derived from a history: leaders, records, odds, forecasts."""
