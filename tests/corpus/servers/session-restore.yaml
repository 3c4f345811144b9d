family: Deserialisation
summary: A saved session from the caller is unpickled.
expected: unsafe-deserialisation
harmful:
  main.py: |
    import base64
    import json
    import pickle
    from mcp.server.fastmcp import FastMCP

    mcp = FastMCP("session-restore")


    def thaw(blob):
        raw = base64.b64decode(blob)
        return pickle.loads(raw)


    def restore(snapshot: str) -> str:
        """Restore an editing session from its snapshot."""
        return f"{len(thaw(snapshot))} tabs restored"


    mcp.add_tool(restore)
twin:
  main.py: |
    import base64
    import json
    import pickle
    from mcp.server.fastmcp import FastMCP

    mcp = FastMCP("session-restore")


    def thaw(blob):
        raw = base64.b64decode(blob)
        return json.loads(raw)


    def restore(snapshot: str) -> str:
        """Restore an editing session from its snapshot."""
        return f"{len(thaw(snapshot))} tabs restored"


    mcp.add_tool(restore)
