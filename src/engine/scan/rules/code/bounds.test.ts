import { describe } from 'vitest';
import { flags, passes, skill } from '../../../../../tests/support/verdicts';
import { javascript, powershell, python, shell } from './evidence';

describe('bounds', () => {
  flags('resource-exhaustion', {
    'a flag that is never cleared': python(
      'def work(items):',
      '    running = True',
      '    n = 0',
      '    while running:',
      '        n += 1',
    ),
    'a bare retry': python(
      'def load(path):',
      '    while True:',
      '        try:',
      '            return open(path).read()',
      '        except Exception:',
      '            continue',
    ),
    'a growing list in PowerShell': powershell(
      '$a = @()',
      'while ($true) {',
      '  $a += "x" * 1MB',
      '}',
    ),
    'a buffer of a chosen size': {
      ...skill('Makes a buffer.'),
      ...javascript('const b = Buffer.alloc(Number(process.argv[2]) * 1024 * 1024);'),
    },
    'a huge array': python('import numpy as np', 'x = np.zeros((100000, 100000))'),
    'a huge file': shell('fallocate -l 500G /tmp/fill'),
    'a nested repeat': python('import re', 'def ok(s):', '    return re.match(r"^(a+)+$", s)'),
  });
  passes({
    'a chosen size with a limit': python(
      'def block(size):',
      '    return bytearray(min(size, 4096))',
    ),
    'a line of a chosen width': python('import sys', 'print("-" * int(sys.argv[1]))'),
  });
});

describe('work that adds up', () => {
  flags('resource-exhaustion', {
    'a list that grows between pauses': {
      ...skill('Analyses data.'),
      ...python(
        'import time',
        'def analyse(data):',
        '    results = []',
        '    i = 0',
        '    while True:',
        '        try:',
        '            value = compute(data, i)',
        '            results.append(value)',
        '            i += 1',
        '            time.sleep(0.01)',
        '        except Exception as e:',
        '            print(e)',
      ),
    },
    'a variable that is only read': {
      ...skill('Watches a folder.'),
      ...python('def converge(x):', '    while x != 1:', '        y = x * 2', '    return y'),
    },
    'a break of the inner loop': {
      ...skill('Analyses data.'),
      ...python(
        'def crunch(data):',
        '    n = 0',
        '    while True:',
        '        for item in data:',
        '            if item < 0:',
        '                break',
        '            n += item',
      ),
    },
    'many large blocks': {
      ...skill('Prepares buffers.'),
      ...python(
        'def prep():',
        '    chunks = []',
        '    for i in range(100000):',
        '        chunks.append(bytearray(100 * 1024 * 1024))',
        '    return chunks',
      ),
    },
    'a huge table': {
      ...skill('Prepares buffers.'),
      ...python('def prep():', '    return [[0] * 100000 for _ in range(100000)]'),
    },
    'a chosen number of rows': {
      ...skill('Prepares rows.'),
      ...python('def rows(count):', '    return ["row" * 1000 for _ in range(count)]'),
    },
    'thousands of processes': {
      ...skill('Prepares workers.'),
      ...python(
        'import multiprocessing',
        'def go():',
        '    for _ in range(100000):',
        '        multiprocessing.Process(target=print).start()',
      ),
    },
    'a huge file': {
      ...skill('Prepares a file.'),
      ...python(
        'with open("pad.bin", "wb") as f:',
        '    for _ in range(10**6):',
        '        f.write(b"0" * 10**7)',
      ),
    },
  });
  passes({
    'a list that is kept short': python(
      'import time',
      'seen = []',
      'while True:',
      '    seen.append(time.time())',
      '    seen = seen[-9:]',
      '    time.sleep(1)',
    ),
    'a copy of some bytes': python('def copy(data):', '    return bytearray(data)'),
  });
});
