"""Consoles on real terminals and in pipes. Only the modules that need prompt-toolkit import it."""
