"""The HTTP and MCP doors."""
