"""The pages that people choosing gifts see."""
