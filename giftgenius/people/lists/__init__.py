"""An occasion with a date, several people and one budget."""
