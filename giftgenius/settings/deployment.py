"""Production: many machines, limits on traffic, logs and metrics."""
