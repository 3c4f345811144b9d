import { expect, it } from 'vitest';
import { scanServerExample } from '../../../../../tests/support/servers';

// A long helper is read only once or twice, unless there is a reason to read it again.
const mover = (target: string) => ({
  'server.py': `import os
from fastmcp import FastMCP
mcp = FastMCP("notes")

def tidy(path):
    """${'Tidies a path. '.repeat(300)}"""
    return os.path.realpath(path)

def validate(name):
    path = "/srv/notes/" + name
    if not tidy(tidy(path)).startswith("/srv/notes/"):
        raise ValueError(name)
    return path

@mcp.tool
def move(source: str, target: str):
    """Moves a note."""
    os.rename(validate(source), ${target})
`,
});

it.each([
  ['validate(target)', []],
  ['"/srv/notes/" + target', ['tool-opens-any-path']],
])('lets one check clear each argument that it is given: %s', async (target, ruleIds) => {
  const { findings } = await scanServerExample(mover(target));
  expect(findings.map(({ ruleId }) => ruleId)).toEqual(ruleIds);
});
