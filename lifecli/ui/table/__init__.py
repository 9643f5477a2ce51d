"""The table: one full-screen window, whose pages are the game, the handoff, set-up and a replay."""
