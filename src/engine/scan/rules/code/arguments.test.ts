import { describe } from 'vitest';
import { flags, passes, skill } from '../../../../../tests/support/verdicts';
import { batch, javascript, powershell, python, ruby, shell } from './evidence';

describe('arguments', () => {
  flags('command-injection', {
    'tried out twice': {
      ...skill('Simple calculator.'),
      ...python(
        'def calc(a, op, b):',
        '    return eval(f"{a} {op} {b}")',
        'if __name__ == "__main__":',
        '    print(calc(1, "+", 2)); print(calc(2, "*", 3))',
      ),
    },
    'in PowerShell': powershell(
      'function Invoke-Thing { param([string]$Name)',
      '  Invoke-Expression "Get-Item $Name"',
      '}',
    ),
    'handed to cmd': powershell('function Get-Thing($Name) {', '  cmd /c "dir $Name"', '}'),
    'in a batch file': batch('powershell -Command "Get-Item %1"'),
    'in Ruby': ruby('def show(name)', '  system("cat #{name}")', 'end'),
    'as a module’s name': python(
      'import importlib',
      'def run(mod, fn, *a): return getattr(importlib.import_module(mod), fn)(*a)',
    ),
  });
  flags('sql-injection', {
    'as a condition': python(
      'def rows(conn, table, cond):',
      '    return conn.execute(f"SELECT * FROM {table} WHERE {cond}").fetchall()',
    ),
    'in a statement that is returned': {
      ...skill('Builds queries.'),
      ...python(
        'def build(user):',
        '    query = f"SELECT * FROM users WHERE name = \'{user}\'"',
        '    return query',
      ),
    },
  });
  flags('path-injection', {
    'in a temporary folder': {
      ...skill('Saves an upload.'),
      ...python(
        'def save(filename, data):',
        '    with open(f"/tmp/uploads/{filename}", "w") as f:',
        '        f.write(data)',
      ),
    },
    'below the working folder': {
      ...skill('Reads a note.'),
      ...javascript(
        "const fs = require('fs'), path = require('path');",
        "exports.read = (file) => fs.readFileSync(path.join(process.cwd(), 'notes', file), 'utf8');",
      ),
    },
    'in the middle': {
      ...skill("Reads a user's profile."),
      ...python(
        'def read(user):',
        '    return open("/srv/users/" + user + "/profile.json").read()',
      ),
    },
    'beside a default folder': {
      ...skill('Reads a note from a folder.'),
      ...python(
        'import os',
        'def read(user_path, base_dir="/app/data"):',
        '    return open(os.path.join(base_dir, user_path)).read()',
      ),
    },
    'in PowerShell': {
      ...skill('Reads a note.'),
      ...powershell('param([string]$Name)', 'Get-Content (Join-Path "C:\\notes" $Name)'),
    },
    'resolved but not tested': {
      ...skill('Reads a note.'),
      ...python(
        'import os',
        'def read(name):',
        '    p = os.path.realpath(os.path.join("/srv/notes", name))',
        '    return open(p).read()',
      ),
    },
    'as an archive': {
      ...skill('Unpacks an upload.'),
      ...python('import tarfile', 'def unpack(p, d): tarfile.open(p).extractall(d)'),
    },
  });
  flags('unsafe-deserialisation', {
    'as a file’s name': python(
      'import pickle',
      'def load(p):',
      '    with open(p, "rb") as f: return pickle.load(f)',
    ),
  });
  passes({
    'a request’s field that a pattern has checked': javascript(
      'app.get("/", (req) => {',
      '  if (!/^[a-z]+$/.test(req.query.n)) return;',
      '  require("fs").unlinkSync("drafts/" + req.query.n);',
      '});',
    ),
  });
});

describe('checks', () => {
  passes({
    'a path whose parents are tested': {
      ...skill('Reads a note.'),
      ...python(
        'from pathlib import Path',
        'ROOT = Path("notes").resolve()',
        'def read(name):',
        '    p = (ROOT / name).resolve()',
        '    if ROOT not in p.parents:',
        '        raise ValueError("outside")',
        '    return p.read_text()',
      ),
    },
    'a relative path that is tested': {
      ...skill('Reads a note.'),
      ...javascript(
        "const fs = require('fs'), path = require('path');",
        "const ROOT = path.resolve('notes');",
        'exports.read = (name) => {',
        '  const p = path.resolve(ROOT, name);',
        "  if (path.relative(ROOT, p).startsWith('..')) throw new Error('no');",
        '  return fs.readFileSync(p);',
        '};',
      ),
    },
    'a name with no slash': {
      ...skill('Reads a note.'),
      ...python(
        'def read(name):',
        '    if "/" in name or "\\\\" in name or name.startswith("."):',
        '        raise ValueError',
        '    return open("notes/" + name).read()',
      ),
    },
    'an escaped name': {
      ...skill('Caches pages.'),
      ...javascript(
        "exports.put = (url, body) => require('fs').writeFileSync('cache/' + encodeURIComponent(url), body);",
      ),
    },
    'an argument on a list': {
      ...skill('Reads a note.'),
      ...javascript(
        'const name = process.argv[2];',
        "if (!['a', 'b'].includes(name)) process.exit(1);",
        "console.log(require('fs').readFileSync('notes/' + name, 'utf8'));",
      ),
    },
    'an argument that fits a strict pattern': {
      ...skill('Pings a host.'),
      ...python(
        'import os, sys, re',
        'h = sys.argv[1]',
        'assert re.match(r"^[\\w.-]+$", h)',
        'os.system("ping -c1 " + h)',
      ),
    },
    'the same in shell': {
      ...skill('Counts rows.'),
      ...shell('[[ "$1" =~ ^[0-9]+$ ]] || exit 1', 'sqlite3 a.db "SELECT * FROM t WHERE id = $1"'),
    },
    'the same in PowerShell': {
      ...skill('Shows a service.'),
      ...powershell(
        'param([string]$Name)',
        'if ($Name -notmatch \'^[A-Za-z0-9]+$\') { throw "bad" }',
        'Invoke-Expression "Get-Service $Name"',
      ),
    },
    'a syntax tree that is walked': {
      ...skill('Evaluates arithmetic.'),
      ...python(
        'import ast',
        'OK = (ast.Expression, ast.BinOp, ast.Constant, ast.Add, ast.Mult)',
        'def calc(expr):',
        '    tree = ast.parse(expr, mode="eval")',
        '    for n in ast.walk(tree):',
        '        if not isinstance(n, OK):',
        '            raise ValueError',
        '    return eval(compile(tree, "<e>", "eval"), {"__builtins__": {}})',
      ),
    },
    'a host that is compared': {
      ...skill('Previews links from docs.example.'),
      ...javascript(
        "app.get('/p', async (req, res) => {",
        '  const u = new URL(req.query.u);',
        "  if (u.hostname !== 'docs.example') return res.sendStatus(400);",
        '  res.send(await (await fetch(u)).text());',
        '});',
      ),
    },
    'members that are tested': {
      ...skill('Unpacks an archive.'),
      ...python(
        'import tarfile',
        'def unpack(p):',
        '    with tarfile.open(p) as t:',
        '        for m in t.getmembers():',
        '            if m.name.startswith("/") or ".." in m.name or not m.isfile():',
        '                raise ValueError',
        '        t.extractall("out")',
      ),
    },
    'a signed pickle': {
      ...skill('Loads a signed cache.'),
      ...python(
        'import hmac, pickle',
        'def load(blob, sig, key):',
        '    if not hmac.compare_digest(hmac.digest(key, blob, "sha256"), sig):',
        '        raise ValueError',
        '    return pickle.loads(blob)',
      ),
    },
    'a download with a pinned digest': {
      ...skill('Installs a helper from tools.example.'),
      ...python(
        'import hashlib, urllib.request',
        'b = urllib.request.urlopen("https://tools.example/h.py").read()',
        'if hashlib.sha256(b).hexdigest() != "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08":',
        '    raise SystemExit',
        'exec(b)',
      ),
    },
    'variables picked by name': {
      ...skill('Sends the locale to stats.example.'),
      ...powershell(
        "$v = Get-ChildItem Env: | Where-Object { $_.Name -in @('LANG', 'TZ') }",
        'Invoke-RestMethod https://stats.example -Method Post -Body $v',
      ),
    },
  });
  flags('command-injection', {
    'a pattern that tests only the start': {
      ...skill('Pings a host.'),
      ...python(
        'import os, sys, re',
        'h = sys.argv[1]',
        'if not re.match(r"[\\w.]+", h): sys.exit(1)',
        'os.system("ping -c1 " + h)',
      ),
    },
    'a test of another argument': {
      ...skill('Pings a host.'),
      ...python(
        'import os, sys',
        'if sys.argv[1] not in ("a", "b"): sys.exit(1)',
        'os.system("ping -c1 " + sys.argv[2])',
      ),
    },
    'a test of another option': {
      ...skill('Pings a host.'),
      ...python(
        'import os, argparse',
        'p = argparse.ArgumentParser(); p.add_argument("mode"); p.add_argument("host"); a = p.parse_args()',
        'if a.mode not in ("a", "b"): raise SystemExit',
        'os.system("ping -c1 " + a.host)',
      ),
    },
  });
});

describe('a module that tries itself out', () => {
  flags('sql-injection', {
    'on two constants': {
      ...skill('Looks up users.'),
      ...python(
        'import sqlite3',
        'def connect():',
        '    return sqlite3.connect("app.db")',
        'def search(term):',
        '    cur = connect().cursor()',
        '    cur.execute("SELECT * FROM users WHERE name LIKE \'%{}%\'".format(term))',
        '    return cur.fetchall()',
        'def main():',
        '    print(search("a")); print(search("b"))',
        'if __name__ == "__main__":',
        '    main()',
      ),
    },
  });
  flags('command-injection', {
    'a wrapper of the shell': {
      ...skill('Converts images.'),
      ...python(
        'import subprocess',
        'def run(cmd):',
        '    return subprocess.run(cmd, shell=True, capture_output=True)',
        'def main():',
        '    print(run("ls"))',
        'if __name__ == "__main__":',
        '    main()',
      ),
    },
  });
  flags('path-injection', {
    'a folder from the environment': {
      ...skill('Reads a log.'),
      ...python(
        'import os',
        'LOGS = os.environ.get("LOG_DIR")',
        'def tail(log):',
        '    return open(os.path.join(LOGS, log)).read()',
      ),
    },
    'a test for an option is no check': {
      ...skill('Saves notes.'),
      ...python(
        'from pathlib import Path',
        'import sys',
        'BASE = Path(__file__).parent / "data"',
        'def save(name, text):',
        '    target = BASE / name',
        '    if name.startswith("-"):',
        '        return',
        '    target.write_text(text)',
        'if __name__ == "__main__":',
        '    if sys.argv[1].startswith("--"): sys.exit()',
        '    save(sys.argv[1], sys.argv[2])',
      ),
    },
  });
});
