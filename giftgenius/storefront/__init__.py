"""What a shop's owner gets besides the widget: its report, and featured products."""
