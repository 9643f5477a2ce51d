"""The classic edition's computer players. They know the rules, and the rules do not know them."""
