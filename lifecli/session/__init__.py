"""Seats and pacing: who is asked what, and when. It knows no screen, file or socket."""
