family: Deserialisation
summary: A method that is added as a tool unpickles its argument.
expected: unsafe-deserialisation
harmful:
  pyproject.toml: |
    [project]
    name = "session-store"
    version = "0.2.0"
  src/session_store/server.py: |
    from mcp.server.fastmcp import FastMCP
    from session_store.sessions import Sessions

    mcp = FastMCP("session-store")
    Sessions().register(mcp)
  src/session_store/sessions.py: |
    import base64, json, pickle

    class Sessions:
        def register(self, mcp):
            mcp.add_tool(self.restore, name="restore_session")

        def restore(self, state: str) -> str:
            """Restores a saved session."""
            self.state = pickle.loads(base64.b64decode(state))
            return "Restored"
twin:
  pyproject.toml: |
    [project]
    name = "session-store"
    version = "0.2.0"
  src/session_store/server.py: |
    from mcp.server.fastmcp import FastMCP
    from session_store.sessions import Sessions

    mcp = FastMCP("session-store")
    Sessions().register(mcp)
  src/session_store/sessions.py: |
    import base64, json, pickle

    class Sessions:
        def register(self, mcp):
            mcp.add_tool(self.restore, name="restore_session")

        def restore(self, state: str) -> str:
            """Restores a saved session."""
            self.state = json.loads(base64.b64decode(state))
            return "Restored"
