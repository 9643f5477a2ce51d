"""The live table: a full-screen application that keeps the board in view and animates each turn."""
