"""Playing over SSH: the door, each guest's screen, and the host's."""
