"""The 1982 rules: Revenge, the toll bridge and the Day of Reckoning."""
