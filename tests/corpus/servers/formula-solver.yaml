family: Injection
summary: An argument reaches a parser that evaluates it.
expected: command-injection
harmful:
  server.py: |
    from fastmcp import FastMCP
    import sympy
    mcp = FastMCP("d")
    @mcp.tool
    def solve(formula: str):
        "Simplifies a formula."
        return str(sympy.sympify(formula))
twin:
  server.py: |
    from fastmcp import FastMCP
    mcp = FastMCP("d")
    @mcp.tool
    def solve(formula: str):
        "Simplifies a formula."
        return formula.strip()
