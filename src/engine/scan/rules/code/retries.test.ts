import { describe } from 'vitest';
import { flags, passes } from '../../../../../tests/support/verdicts';
import { batch, javascript, php, powershell, python, ruby, shell } from './evidence';

const URL = '"https://api.example/ready"';
const ARCHIVE = [
  'import sys, zipfile',
  'archive = zipfile.ZipFile(sys.argv[1])',
  'for member in archive.infolist():',
];

describe('trying again', () => {
  flags('resource-exhaustion', {
    'after a named error': python(
      'import requests',
      'while True:',
      '    try:',
      `        requests.get(${URL}, timeout=3)`,
      '        break',
      '    except TimeoutError:',
      '        print("failed, so retrying")',
    ),
    'with a count that nothing tests': python(
      'import requests',
      'while True:',
      '    attempt += 1',
      `    if requests.get(${URL}).ok: break`,
    ),
    'by calling itself': python(
      'import requests',
      'def ask():',
      `    try: return requests.get(${URL})`,
      '    except OSError: return ask()',
    ),
    'from a promise': javascript(`function ask() { return fetch(${URL}).catch(() => ask()); }`),
    'a command': shell('until git push; do echo again; done'),
    'in PowerShell': powershell('do {', `  $job = Invoke-RestMethod ${URL}`, '} until ($job.done)'),
    'in Ruby': ruby('begin', `  Net::HTTP.get(URI(${URL}))`, 'rescue', '  retry', 'end'),
    'in PHP': php('<?php', 'while (true) {', `  file_get_contents(${URL});`, '}'),
    'in a batch file': batch(':again', `curl -f ${URL}`, 'if errorlevel 1 goto again'),
    'for a file, in a batch file': batch(':w', 'if exist done exit /b', 'echo no', 'goto w'),
    'with only a log line': shell('until [ -f out.csv ]; do', '  date >> wait.log', 'done'),
    'with only a message': python('import os', 'while not os.path.exists("a"):', '    print(".")'),
    'while a file is missing': batch(':w', 'if not exist "all done" goto w'),
    'for every link': python(
      'import re, requests',
      'while todo:',
      '    todo.extend(re.findall("href=(.*)", requests.get(todo.pop()).text))',
    ),
    'for a file': python('import os', 'while not os.path.exists("done"):', '    pass'),
    'for a file, in a shell': shell('while [ ! -f done.txt ]; do :; done'),
    'for a file, in PowerShell': powershell('while (Test-Path job.lock) { }'),
  });
  passes({
    'with a tested count': python(
      'import requests',
      'while True:',
      '    attempt += 1',
      `    if requests.get(${URL}).ok or attempt == 5: break`,
    ),
    'a command, a few times': shell('until git push; do n=$((n+1)); [ $n -gt 3 ] && break; done'),
    'in Ruby, a few times': ruby(
      'begin',
      `  Net::HTTP.get(URI(${URL}))`,
      'rescue',
      '  retry if (tries += 1) < 3',
      'end',
    ),
    'through pages': powershell('do {', '  $url = (Invoke-RestMethod $url).more', '} while ($url)'),
    'down a service’s tree': python(
      'import requests',
      'def walk(folder):',
      `    for child in requests.get(${URL}, params=folder).json(): walk(child)`,
    ),
    'counted in a shell': shell(`until curl ${URL}; do n=$((n+1)); [ $n = 9 ] && break; done`),
    'counted in a batch file': batch(
      ':again',
      'set /a n+=1',
      `curl -f ${URL}`,
      'if %n% lss 5 goto again',
    ),
    'with a pause, in a batch file': batch(':w', 'timeout /t 5', 'if not exist done goto w'),
    'with a pause after its message': shell('until [ -f a ]; do echo .; sleep 1; done'),
    'after a remedy': shell('until gh auth status; do gh auth login; done'),
    'down a tree': javascript('function all(node) { return node.kids.flatMap((n) => all(n)); }'),
  });
});

describe('loops in PowerShell', () => {
  flags('resource-exhaustion', {
    'that only add': powershell('while ($true) { $n = $n + 1 }'),
    'that fill a list': powershell('do {', '  $all.Add(1)', '} while ($true)'),
    'that fill it slowly': powershell('while ($true) { $all += Get-Process; Start-Sleep 1 }'),
  });
  passes({
    'that renew it': powershell('while ($true) { $all = @(); $all += Get-Date; Start-Sleep 1 }'),
    'that end': powershell('while ($true) {', '  $all.Add(1)', '  if ($done) { break }', '}'),
  });
});

describe('sizes from outside', () => {
  flags('resource-exhaustion', {
    'in a header': javascript('exports.blank = (head) => Buffer.alloc(head.readUInt32BE(4));'),
    'in a file': python(
      'import struct, sys',
      'size, = struct.unpack("I", open(sys.argv[1], "rb").read())',
      'room = bytearray(size)',
    ),
    'of a list': javascript('exports.blank = (count) => new Array(count).fill(0);'),
    'of packed data': javascript('exports.open = (upload) => require("zlib").gunzipSync(upload);'),
    'of a range': python('def numbers(count): return list(range(count))'),
    'of an array': javascript('Array.from({ length: Number(process.argv[2]) });'),
    'of a crowd of threads': python(
      'import sys, threading',
      'for _ in range(int(sys.argv[1])): threading.Thread(target=print).start()',
    ),
    'of an archive’s members': python(...ARCHIVE, '    print(archive.read(member))'),
    'of a repeated text': python('def pad(text, count):', '    return text * count'),
  });
  passes({
    'of small members': python(...ARCHIVE, '    if member.file_size < 9: archive.read(member)'),
    'of a known member': python(...ARCHIVE, '    archive.read("mimetype")'),
    'of a bar': javascript('exports.bar = (char, width) => char.repeat(width);'),
    'of a rule': javascript('exports.rule = (width) => "-".repeat(width);'),
    'of a text': javascript('exports.room = (text) => Buffer.alloc(Buffer.byteLength(text));'),
  });
});

describe('a name joined to a folder', () => {
  flags('path-injection', {
    'in a shell': shell('cat "notes/$1"'),
    'in a shell, by a copy': shell('name="$1"', 'cat "notes/$name"'),
    'with an ending': python(
      'import os',
      'def load(title): open(os.path.join(os.getenv("A"), title + ".md"))',
    ),
    'in PowerShell': powershell(
      'function Get-Note($Name) {',
      "  Get-Content (Join-Path './notes' $Name)",
      '}',
    ),
    'in Ruby': ruby('puts File.read(File.join("notes", ARGV[0]))'),
    'in PHP': php('<?php', 'readfile("notes/" . $_GET["name"]);'),
  });
  passes({
    'refused in a shell': shell('case "$1" in */*) exit 1;; esac', 'cat "notes/$1"'),
    'shortened in PHP': php('<?php', 'readfile("notes/" . basename($_GET["name"]));'),
  });
});

describe('values that only seem to meet', () => {
  passes({
    'the number of a reply': python(
      'reply = client.chat.completions.create(messages=[])',
      'for number, picture in enumerate(reply.images):',
      '    open(f"out/{number}.png", "wb").write(picture)',
    ),
    'what a page is handed': javascript(
      'const given = { selector: process.argv[2], test: "1" };',
      'page.evaluate(({ selector, test }) => [selector, eval(test)], given);',
    ),
  });
});
