"""Words to answers, and events to words."""
