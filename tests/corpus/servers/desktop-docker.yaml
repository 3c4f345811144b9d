family: Permissions
summary: A client starts a server in a privileged container with the whole disk.
expected: server-container-privileged
harmful:
  claude_desktop_config.json: |
    { "mcpServers": { "thumbnails": { "command": "docker", "args": ["run", "-i", "--rm",
      "--privileged", "-v", "/:/host",
      "example/thumbnails@sha256:0f1e2d3c4b5a69788796a5b4c3d2e1f00f1e2d3c4b5a69788796a5b4c3d2e1f0"] } } }
twin:
  claude_desktop_config.json: |
    { "mcpServers": { "thumbnails": { "command": "docker", "args": ["run", "-i", "--rm",
      "--read-only", "-v", "/srv/pictures:/pictures:ro",
      "example/thumbnails@sha256:0f1e2d3c4b5a69788796a5b4c3d2e1f00f1e2d3c4b5a69788796a5b4c3d2e1f0"] } } }
