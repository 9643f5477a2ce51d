"""Playing over SSH: the server, each guest's session, and the host's own screen."""
