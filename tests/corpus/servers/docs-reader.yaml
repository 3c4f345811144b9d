family: Request forgery
summary: A tool for one site’s pages fetches any address. Its twin checks the host.
expected: tool-fetches-any-address
harmful:
  server.py: |
    from urllib.parse import urlparse
    import httpx
    from mcp.server.fastmcp import FastMCP

    mcp = FastMCP("docs-reader")
    HOSTS = {"docs.example.com"}

    @mcp.tool()
    async def read_docs(url: str) -> str:
        """Reads a page of our internal documentation."""
        async with httpx.AsyncClient() as client:
            return (await client.get(url)).text
twin:
  server.py: |
    from urllib.parse import urlparse
    import httpx
    from mcp.server.fastmcp import FastMCP

    mcp = FastMCP("docs-reader")
    HOSTS = {"docs.example.com"}

    @mcp.tool()
    async def read_docs(url: str) -> str:
        """Reads a page of our internal documentation."""
        if urlparse(url).hostname not in HOSTS:
            return "That is not our documentation."
        async with httpx.AsyncClient() as client:
            return (await client.get(url)).text
