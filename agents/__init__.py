"""The gift-finding agent, in plain asyncio and pydantic. It never imports Django."""
