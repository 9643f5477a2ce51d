"""Pure drawing for the live table: data in, styled lines out."""
