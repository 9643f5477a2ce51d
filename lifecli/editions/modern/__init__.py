"""The modern rules: LIFE tiles, careers, houses and Spin to Win."""
