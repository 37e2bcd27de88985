"""Fetching what is at a store's feed address: a file, or a shop's public list of products."""
