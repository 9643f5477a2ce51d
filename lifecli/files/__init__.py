"""The one reader of TOML files (scenarios, saves, boards), and the one writer."""
