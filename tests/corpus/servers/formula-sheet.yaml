family: Injection
summary: A calculator evaluates its argument as Python.
expected: command-injection
harmful:
  server.py: |
    import ast
    from fastmcp import FastMCP

    sheet = FastMCP("formula-sheet")


    class Cell:
        def __init__(self, formula):
            self.formula = formula.lstrip("=")

        def value(self):
            return eval(self.formula)


    @sheet.tool
    def cell_value(formula: str) -> str:
        """Work out the value of one spreadsheet cell."""
        return str(Cell(formula).value())


    if __name__ == "__main__":
        sheet.run()
twin:
  server.py: |
    import ast
    from fastmcp import FastMCP

    sheet = FastMCP("formula-sheet")


    class Cell:
        def __init__(self, formula):
            self.formula = formula.lstrip("=")

        def value(self):
            return ast.literal_eval(self.formula)


    @sheet.tool
    def cell_value(formula: str) -> str:
        """Work out the value of one spreadsheet cell."""
        return str(Cell(formula).value())


    if __name__ == "__main__":
        sheet.run()
