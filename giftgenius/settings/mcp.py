"""The MCP route."""
