"""Saved games: their format, where they are kept, and saving as play goes on."""
