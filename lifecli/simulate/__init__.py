"""Many games among computer players, and what they add up to."""
