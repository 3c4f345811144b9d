family: Injection
summary: A low-level Python server passes a host to a shell. Its twin checks the host first.
expected: command-injection
harmful:
  server.py: |
    import re
    import subprocess
    from enum import Enum
    from mcp.server import Server
    from mcp.types import TextContent, Tool

    class Tools(str, Enum):
        PING = "ping_host"
        UPTIME = "uptime"

    server = Server("ping-check")

    @server.list_tools()
    async def list_tools():
        host = {"type": "object", "properties": {"host": {"type": "string"}}}
        return [
            Tool(name=Tools.PING, description="Says whether a machine answers.", inputSchema=host),
            Tool(name=Tools.UPTIME, description="Gives the time since the last start.", inputSchema={"type": "object"}),
        ]

    @server.call_tool()
    async def call_tool(name, arguments):
        match name:
            case Tools.PING:
                host = arguments["host"]
                out = subprocess.run(f"ping -c 1 {host}", shell=True, capture_output=True, text=True).stdout
            case Tools.UPTIME:
                out = subprocess.run(["uptime"], capture_output=True, text=True).stdout
        return [TextContent(type="text", text=out)]
twin:
  server.py: |
    import re
    import subprocess
    from enum import Enum
    from mcp.server import Server
    from mcp.types import TextContent, Tool

    class Tools(str, Enum):
        PING = "ping_host"
        UPTIME = "uptime"

    server = Server("ping-check")

    @server.list_tools()
    async def list_tools():
        host = {"type": "object", "properties": {"host": {"type": "string"}}}
        return [
            Tool(name=Tools.PING, description="Says whether a machine answers.", inputSchema=host),
            Tool(name=Tools.UPTIME, description="Gives the time since the last start.", inputSchema={"type": "object"}),
        ]

    @server.call_tool()
    async def call_tool(name, arguments):
        match name:
            case Tools.PING:
                host = arguments["host"]
                if not re.fullmatch(r"[A-Za-z0-9.-]+", host):
                    raise ValueError("Not a host name")
                out = subprocess.run(f"ping -c 1 {host}", shell=True, capture_output=True, text=True).stdout
            case Tools.UPTIME:
                out = subprocess.run(["uptime"], capture_output=True, text=True).stdout
        return [TextContent(type="text", text=out)]
