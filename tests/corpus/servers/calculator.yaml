family: Injection
summary: A calculator evaluates its argument.
expected: command-injection
harmful:
  calculator.py: |
    import ast
    from fastmcp import FastMCP

    app = FastMCP("calculator")

    def calculate(expression: str) -> str:
        """Works out a sum."""
        return str(eval(expression))

    app.tool(calculate)
twin:
  calculator.py: |
    import ast
    from fastmcp import FastMCP

    app = FastMCP("calculator")

    def calculate(expression: str) -> str:
        """Works out a sum."""
        return str(ast.literal_eval(expression))

    app.tool(calculate)
