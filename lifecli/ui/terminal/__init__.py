"""Terminals and pipes: bytes to keys, and styled lines to bytes. Only the keys need prompt-toolkit."""
