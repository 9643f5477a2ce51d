"""What players read: pure functions from views and events to lines of styled text."""
