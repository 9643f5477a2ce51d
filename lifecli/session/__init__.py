"""A game being played: who is asked what, and when. It knows no screen, file or socket."""
