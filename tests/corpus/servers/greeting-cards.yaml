family: Injection
summary: The caller's text becomes the template.
expected: template-injection
harmful:
  cards.py: |
    from jinja2 import Environment
    from mcp.server.fastmcp import FastMCP

    cards = FastMCP("greeting-cards")
    env = Environment(autoescape=True)


    @cards.tool(name="make_card", description="Lay out a greeting card.")
    async def make(message: str) -> str:
        return env.from_string("<section>" + message + "</section>").render()
twin:
  cards.py: |
    from jinja2 import Environment
    from mcp.server.fastmcp import FastMCP

    cards = FastMCP("greeting-cards")
    env = Environment(autoescape=True)


    @cards.tool(name="make_card", description="Lay out a greeting card.")
    async def make(message: str) -> str:
        return env.from_string("<section>{{ message }}</section>").render(message=message)
