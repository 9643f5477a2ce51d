"""One screen's conversation with the table: the same at a keyboard, in a pipe and over SSH."""
