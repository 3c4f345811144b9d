family: Injection
summary: A tool compiles its argument as a template.
expected: template-injection
harmful:
  server.py: |
    from fastmcp import FastMCP
    from jinja2 import Template

    mcp = FastMCP("letter-writer")

    @mcp.tool
    def greeting(name: str) -> str:
        """Writes the first line of a letter."""
        return Template("Dear " + name + ",").render()
twin:
  server.py: |
    from fastmcp import FastMCP
    from jinja2 import Template

    mcp = FastMCP("letter-writer")

    @mcp.tool
    def greeting(name: str) -> str:
        """Writes the first line of a letter."""
        return Template("Dear {{ name }},").render(name=name)
