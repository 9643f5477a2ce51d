"""What players see and type: `render` makes text, `repl` acts on commands, `tty` drives terminals."""
