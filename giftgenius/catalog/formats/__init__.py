"""From a shop's file to products. `catalogue.read_catalogue` is the way in."""
