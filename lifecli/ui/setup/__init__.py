"""Set-up: what is asked before a game, on a page of the table or line by line."""
