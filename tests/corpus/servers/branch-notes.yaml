family: Injection
summary: A table of handlers formats a branch name into a shell line.
expected: command-injection
harmful:
  branch_notes/__main__.py: |
    from mcp.server.fastmcp import FastMCP
    from . import git

    mcp = FastMCP("branch-notes")
    for handler in (git.recent_commits,):
        mcp.tool()(handler)
    mcp.run()
  branch_notes/git.py: |
    import shlex
    import subprocess


    def _run(line):
        return subprocess.run(line, shell=True, capture_output=True, text=True).stdout


    def recent_commits(branch: str) -> str:
        """List the last ten commits on a branch."""
        return _run("git log -10 --oneline {}".format(branch))
  branch_notes/__init__.py: |+
    
twin:
  branch_notes/__main__.py: |
    from mcp.server.fastmcp import FastMCP
    from . import git

    mcp = FastMCP("branch-notes")
    for handler in (git.recent_commits,):
        mcp.tool()(handler)
    mcp.run()
  branch_notes/git.py: |
    import shlex
    import subprocess


    def _run(line):
        return subprocess.run(line, shell=True, capture_output=True, text=True).stdout


    def recent_commits(branch: str) -> str:
        """List the last ten commits on a branch."""
        return _run("git log -10 --oneline {}".format(shlex.quote(branch)))
  branch_notes/__init__.py: |+
    
