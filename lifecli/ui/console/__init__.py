"""One screen's conversation with a session: the same at a keyboard, in a pipe and over SSH."""
