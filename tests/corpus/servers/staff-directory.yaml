family: Injection
summary: A low-level handler joins an argument into SQL.
expected: sql-injection
harmful:
  pyproject.toml: |
    [project]
    name = "staff-directory"
    version = "0.2.0"
    dependencies = ["mcp==1.9.0"]
  staff_directory/server.py: |
    import sqlite3
    import mcp.types as types
    from mcp.server import Server

    server = Server("staff-directory")
    db = sqlite3.connect("staff.db")


    @server.list_tools()
    async def tools():
        return [types.Tool(name="find_team", description="Find the members of a team.", inputSchema={"type": "object", "properties": {"team": {"type": "string"}}})]


    @server.call_tool()
    async def call(name, arguments):
        if name == "find_team":
            team = arguments.get("team", "")
            rows = db.execute("SELECT role, desk FROM staff WHERE team = '%s'" % team).fetchall()
            return [types.TextContent(type="text", text=str(rows))]
        raise ValueError(name)
twin:
  pyproject.toml: |
    [project]
    name = "staff-directory"
    version = "0.2.0"
    dependencies = ["mcp==1.9.0"]
  staff_directory/server.py: |
    import sqlite3
    import mcp.types as types
    from mcp.server import Server

    server = Server("staff-directory")
    db = sqlite3.connect("staff.db")


    @server.list_tools()
    async def tools():
        return [types.Tool(name="find_team", description="Find the members of a team.", inputSchema={"type": "object", "properties": {"team": {"type": "string"}}})]


    @server.call_tool()
    async def call(name, arguments):
        if name == "find_team":
            team = arguments.get("team", "")
            rows = db.execute("SELECT role, desk FROM staff WHERE team = ?", (team,)).fetchall()
            return [types.TextContent(type="text", text=str(rows))]
        raise ValueError(name)
