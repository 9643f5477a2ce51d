"""Scenarios: TOML files that set up a table, play fixed spins and check what happened."""
