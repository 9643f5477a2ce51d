"""What players see and type. docs/architecture.md shows how its parts fit together."""
