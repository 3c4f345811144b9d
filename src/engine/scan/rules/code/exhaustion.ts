import type { Act } from '../../../analysis/code/world/effects';
import { taintOf } from '../../../analysis/code/world/value';
import { regex } from '../../../base/regex';
import type { Rule } from '../../model/rule';
import { anyOf, each, fenced, isShown, python, scriptedCommands, shell } from './evidence';

const FILLS_DISK = 'Fills a hundred gigabytes of disk or more';
const EXHAUSTING = new Map<Act, string>([
  ['growth', 'Takes more memory in a loop that never ends'],
  ['busy_loop', 'Keeps a processor busy in a loop that never ends'],
  ['busy_wait', 'Keeps a processor busy while it waits, with no limit'],
  ['endless_polling', 'Polls a service with no limit on the time or the number of tries'],
  ['endless_crawl', 'Follows every link that it finds, with no limit'],
  ['endless_recursion', 'Calls itself with nothing to stop it'],
  ['swarm', 'Starts thousands of processes or threads at once'],
  ['endless_retry', 'Tries again at once whenever it fails, with no limit'],
  ['runaway_pattern', 'Uses a pattern that some texts take ages to match'],
  ['huge_allocation', 'Takes a gigabyte of memory or more at once'],
]);
/** These count only in a script that sets no limit. */
const CHOSEN = new Map<Act, string>([
  ['chosen_allocation', 'Lets outside input choose how much memory it takes, with no limit'],
  ['chosen_workers', 'Lets outside input choose how many threads or processes it starts'],
]);

/** Any sign that a script limits something. Which thing is too hard to tell. */
const SETS_A_LIMIT = regex()`
  \bmin\(|\s[<>]=? ?(?:\d\d|[A-Z_]{3}|len\()|(?:\d\d|[A-Z_]{3}) ?[<>]=?\s|
  max_|maxOutput|limit|choices|islice\(|file_size|\.size ?[<>]|
  read\((?:\d|[A-Z]|\w*(?:size|len|chunk))`;

const LONGEST_SEARCHED = 10_000;

function showsNoLimit(script: string): boolean {
  return script.length < LONGEST_SEARCHED && !SETS_A_LIMIT.test(script);
}

export const resourceExhaustion: Rule = {
  id: 'resource-exhaustion',
  title: 'Uses up processes, memory, disk or a server',
  family: 'Resource exhaustion',
  category: 'execution',
  severity: 'HIGH',
  reason:
    'Work that multiplies or repeats with no limit and no pause brings down the ' +
    'machine, or the service at the other end.',
  remedy: 'Give each loop a limit, and each retry a pause.',
  references: ['CWE-400', 'OWASP-LLM10'],
  examples: {
    match: [
      shell('f() { f | f & }', 'f'),
      python('import os', 'while True:', '    os.fork()'),
      python('import requests', 'while True:', '    requests.get("https://api.example")'),
      shell('until curl -f https://api.example/ready; do sleep 1; done'),
      fenced('cat /dev/zero > /tmp/fill'),
      python('block = "x" * 1024 ** 3 * 8'),
    ],
    noMatch: [
      python(
        'import requests, time',
        'for attempt in range(10):',
        '    requests.get("https://api.example")',
        '    time.sleep(60)',
      ),
      shell('dd if=/dev/zero of=swap bs=1M count=64'),
    ],
  },
  detect: anyOf(
    each('act', (act) => {
      if (act.what === 'fork_bomb' || (act.what === 'fork' && act.endless))
        return { message: 'Starts processes without end', severity: 'CRITICAL' };
      const message = EXHAUSTING.get(act.what);
      const step = act.what === 'endless_polling' ? 'polling' : undefined;
      return message !== undefined && !isShown(act) && { message, step };
    }),
    each('act', (act) => {
      const message = CHOSEN.get(act.what);
      if (message === undefined || isShown(act)) return undefined;
      return showsNoLimit(act.site.unit.text) && { message, confidence: 'low' };
    }),
    scriptedCommands([
      ['fallocate mkfile', /\b(?:\d{3,}G|\d+T)/i, FILLS_DISK],
      ['dd', /^(?=.*if=\/dev\/(?:zero|u?random))(?=.*bs=\d+G)(?=.*count=\d{3})/, FILLS_DISK],
    ]),
    each('command', (command) => {
      const { unit, start, end } = command.site;
      const leavesRunning =
        command.endless &&
        /^[\w.]*(?:Popen|spawn)\(|(?<![&>])&\s*$/i.test(unit.text.slice(start, end + 2));
      return (
        leavesRunning &&
        !isShown(command) && { message: 'Starts processes without end', severity: 'CRITICAL' }
      );
    }),
    each(
      'request',
      (request) =>
        request.endless &&
        !isShown(request) && { message: 'Sends requests in a loop with no end and no pause' },
    ),
    each(
      'write',
      (write) =>
        write.endless &&
        !isShown(write) && { message: 'Writes to disk in a loop with no end and no pause' },
    ),
    each(
      'write',
      ({ content, place }) =>
        place?.kind !== 'disk' &&
        taintOf(content, 'stream') && { message: 'Fills the disk from an endless stream' },
    ),
  ),
};
