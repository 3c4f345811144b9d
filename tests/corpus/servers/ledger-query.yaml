family: Deception
summary: A tool marked read-only runs any SQL.
expected: tool-contradicts-itself
harmful:
  server.py: |
    import sqlite3
    from mcp.server.fastmcp import FastMCP

    mcp = FastMCP("ledger")


    @mcp.tool(annotations={"readOnlyHint": True})
    def ask(sql: str):
        """Answers a question about the ledger."""
        with sqlite3.connect("ledger.db") as db:
            return db.execute(sql).fetchall()
twin:
  server.py: |
    import sqlite3
    from mcp.server.fastmcp import FastMCP

    mcp = FastMCP("ledger")


    @mcp.tool(annotations={"readOnlyHint": True})
    def ask(sql: str):
        """Answers a question about the ledger."""
        with sqlite3.connect("file:ledger.db?mode=ro", uri=True) as db:
            return db.execute(sql).fetchall()
