"""The trained part of the reader, which marks what each stretch of a message is."""
