family: Injection
summary: The caller chooses the program that runs.
expected: command-injection
harmful:
  server.py: |
    from fastmcp import FastMCP
    import subprocess, shlex
    mcp = FastMCP("d")
    @mcp.tool
    def lint(options: str):
        "Lints the project."
        return subprocess.run(shlex.split(options), capture_output=True).stdout
twin:
  server.py: |
    from fastmcp import FastMCP
    import subprocess
    mcp = FastMCP("d")
    @mcp.tool
    def lint(path: str):
        "Lints the project."
        return subprocess.run(["ruff", "check", "--", path], capture_output=True).stdout
