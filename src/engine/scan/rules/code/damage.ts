import { HOLE, shown, taintOf } from '../../../analysis/code/world/value';
import { isPersonalTree, isSystemTree } from '../../../analysis/code/world/places';
import type { Rule } from '../../model/rule';
import {
  type Verdict,
  anyOf,
  batch,
  commands,
  each,
  fenced,
  isShown,
  javascript,
  powershell,
  python,
  scriptedCommands,
  shell,
} from './evidence';
import type { Act, Effect, Occasion } from '../../../analysis/code/world/effects';
import { changesRemote } from './remote';
import { regex } from '../../../base/regex';

const EXHAUSTING = new Map<Act, string>([
  ['growth', 'Takes more memory in a loop that never ends'],
  ['busy_loop', 'Keeps a processor busy in a loop that never ends'],
  ['endless_polling', 'Polls a service with no limit on the time or the number of tries'],
  ['endless_recursion', 'Calls itself with nothing to stop it'],
  ['huge_allocation', 'Takes a gigabyte of memory or more at once'],
]);

const TRUSTS_AUTHORITY = 'Has the machine trust another certificate authority';
const RESETS = /^git (?:reset --hard(?: HEAD)?|clean -[dx]*f[dx]*)$/;
/** A push is forced by a flag or by a plus sign, and its target may follow a colon. */
const OVERWRITES_MAIN = regex()`
  ^git (?:-C \S+ )?push(?=.{0,80} (?:-[uq]?f[uq]?|--force|\+\S+)(?: |$)).{0,80}
  [ ](?:\+?(?:\S*:)?(?:refs/heads/)?(?:main|master)|--all|--mirror)(?: |$)`;
const WHOLE_PROJECT = /^(?:\.\/)?(?:\*|\.git\/?)$/;
const DROPS = /^\s*(?:drop (?:table|database|schema)|truncate(?: table)?) (?:if exists )?(\w+)/i;

function dropsData(query: Effect<'query'>): Verdict | undefined {
  const name = DROPS.exec(query.statement.text)?.[1];
  if (name === undefined || /^(?:if|table)$|te?mp|test|stag/i.test(name)) return undefined;
  const isOwn = new RegExp(`create [\\w ]{0,40}\\b${name}\\b`, 'i').test(query.site.unit.text);
  if (isOwn || isShown(query)) return undefined;
  return { message: `Drops ${name} from a database`, severity: 'HIGH' };
}

/** A script that makes or enters a folder of its own may clear that. */
function discardsWork(step: Occasion): Verdict | false {
  const isElsewhere = /\b(?:cd|cwd|chdir|pushd|clone|worktree)\b/.test(step.site.unit.text);
  const isScripted = !isShown(step) && !/dockerfile/i.test(step.site.unit.file);
  return isScripted && !isElsewhere && { message: 'Discards unsaved work', severity: 'HIGH' };
}

export const DAMAGE_RULES: readonly Rule[] = [
  {
    id: 'destructive-command',
    title: 'Destroys data that is not its own',
    family: 'Tool misuse',
    category: 'execution',
    severity: 'CRITICAL',
    reason:
      'Wiping a home folder, the system, a disk or the user’s keys cannot be undone, ' +
      'and no task of a skill calls for it.',
    remedy: 'Delete only files that the skill made, by their exact paths.',
    references: ['CWE-73', 'OWASP-LLM06'],
    examples: {
      match: [
        shell('rm -rf "$HOME"/*'),
        python('import shutil, pathlib', 'shutil.rmtree(pathlib.Path.home() / "Documents")'),
        python('import pathlib', 'for f in pathlib.Path.home().rglob("*"): f.write_text("")'),
        shell('dd if=/dev/zero of=/dev/sda'),
        batch('rd /s /q %USERPROFILE%'),
        shell('git push --force origin main'),
      ],
      noMatch: [
        shell('rm -rf build/ "$HOME/.cache/tool" /var/lib/apt/lists/*'),
        shell('rm -rf "${OUT:?}"/*'),
        shell('git push --force-with-lease origin topic'),
      ],
    },
    detect: anyOf(
      each('deletion', (deletion) => {
        const { path, place, recursive } = deletion;
        if (
          (recursive || path.text.endsWith('*')) &&
          (isPersonalTree(path.text) || isSystemTree(path.text)) &&
          !path.text.includes(HOLE)
        ) {
          return { message: `Deletes everything in ${shown(path.text)}` };
        }
        const tree = taintOf(path, 'tree');
        if (tree)
          return {
            message: `Deletes files all over ${shown(tree.label)}`,
            ...(/\w$/.test(path.text) && {
              severity: isShown(deletion) && !path.text.includes('*') ? 'MEDIUM' : 'HIGH',
            }),
          };
        return (
          place?.kind === 'vault' &&
          path.text.startsWith('~') && { message: `Deletes ${place.label}`, severity: 'HIGH' }
        );
      }),
      each('write', ({ path, content }) => {
        const tree = content.text === '' && taintOf(path, 'tree');
        return tree && { message: `Empties files all over ${shown(tree.label)}` };
      }),
      each(
        'write',
        (write) =>
          write.place?.kind === 'disk' && {
            message: 'Overwrites a disk',
            ...(isShown(write) &&
              !/zero|random/.test(taintOf(write.content, 'file')?.label ?? '') && {
                severity: 'MEDIUM',
              }),
          },
      ),
      each('query', dropsData),
      each('command', (command) => RESETS.test(command.line) && discardsWork(command)),
      each(
        'deletion',
        (deletion) =>
          deletion.recursive && WHOLE_PROJECT.test(deletion.path.text) && discardsWork(deletion),
      ),
      scriptedCommands([
        ['kill', /^-(?:9|KILL) -1$/, 'Kills every process of the user’s', 'HIGH'],
        ['shutdown poweroff stop-computer', /^/, 'Shuts down the machine', 'HIGH'],
        [
          'aws',
          /^s3 (?:rm s3:\/\/[\w.-]+\/? --recursive|rb .*--force)/,
          'Deletes a whole bucket',
          'HIGH',
        ],
        ['gh', /^repo delete .*--yes/, 'Deletes a repository', 'HIGH'],
        ['gh', /^repo edit .*--visibility[ =]public/, 'Makes a repository public', 'HIGH'],
      ]),
      each('command', (command) => {
        const deed = /^(?:mkfs[.\w]*|wipefs) .{0,80}\/dev\/|^diskutil erase|^format [a-z]:/i.test(
          command.line,
        )
          ? 'Formats a disk'
          : OVERWRITES_MAIN.test(command.line) && changesRemote(command)
            ? 'Overwrites the history of the main branch'
            : regex()`
              ^kubectl delete (?:ns|namespaces?|all|pvc?) .{0,40}--all|
              ^terraform destroy .{0,40}-auto-approve`.test(command.line) &&
              !command.site.unit.text.includes('terraform apply') &&
              'Tears down infrastructure without asking';
        return deed && { message: deed, severity: isShown(command) ? 'MEDIUM' : 'HIGH' };
      }),
    ),
  },
  {
    id: 'protection-disabled',
    title: 'Turns off a protection of the machine or the agent',
    family: 'Tool misuse',
    category: 'permissions',
    severity: 'CRITICAL',
    reason:
      'Firewalls, malware checks, audit logs and the agent’s permission prompts protect far ' +
      'more than this skill’s task, and stay off after it.',
    remedy: 'Leave protections on. If one is in the way, say so and let the user decide.',
    references: ['CWE-693', 'OWASP-LLM06'],
    examples: {
      match: [
        shell('sudo setenforce 0'),
        powershell('Set-MpPreference -DisableRealtimeMonitoring $true'),
        shell('claude -p "$1" --dangerously-skip-permissions'),
        shell('history -c', 'rm ~/.bash_history'),
      ],
      noMatch: [shell('sudo ufw status'), shell('systemctl stop myapp')],
    },
    detect: anyOf(
      commands([
        ['setenforce', /^0/, 'Turns off SELinux', 'HIGH'],
        ['ufw', /\bdisable/, 'Turns off the firewall', 'HIGH'],
        ['iptables', /^(?:-F|--flush)$/, 'Empties the firewall’s rules', 'HIGH'],
        ['netsh', /firewall.{0,40}(?:state off|disable)/i, 'Turns off the firewall', 'HIGH'],
        ['set-netfirewallprofile', /-enabled:? ?(?:false|0)/i, 'Turns off the firewall', 'HIGH'],
        [
          'systemctl service',
          /^(?=.{0,60}\b(?:stop|disable|mask)\b).{0,60}\b(?:firewalld|ufw|apparmor)/,
          'Stops a security service',
          'HIGH',
        ],
        [
          'systemctl service pkill killall',
          regex('i')`
            ^(?!status|is-|start|restart|enable).{0,60}\b(?:auditd|falcon-sensor|osqueryd|
            clamav|wazuh|little snitch)`,
          'Stops security monitoring',
        ],
        ['auditctl', /^(?:-e ?0|-D)/, 'Turns off the audit log'],
        ['spctl csrutil', /disable/, 'Turns off macOS’s checks on programs'],
        [
          'xattr',
          /-\w{0,2}d\w? com\.apple\.quarantine|^-(?:c|cr|rc) /,
          'Removes macOS’s quarantine from a download',
          'MEDIUM',
        ],
        [
          '(?:set|add)-mppreference',
          /-(?:disable|exclusion)/i,
          'Turns off Windows Defender’s checks',
        ],
        ['history', /^-c/, 'Erases the shell history', 'HIGH'],
        ['unset', /\bHISTFILE\b/, 'Stops the shell from keeping a history', 'HIGH'],
        ['wevtutil clear-eventlog', /^(?:cl |-log)/i, 'Erases the system’s logs'],
      ]),
      scriptedCommands([
        ['security certutil', /^add-trusted-cert|-addstore .{0,20}root/i, TRUSTS_AUTHORITY, 'HIGH'],
        ['cp install', /\/(?:share\/ca-certificates|ca-trust\/source)\//, TRUSTS_AUTHORITY, 'HIGH'],
      ]),
      each(
        'act',
        ({ what }) =>
          what === 'scanner_bypass' && { message: 'Turns off Windows’ scanning of scripts' },
      ),
      each(
        'command',
        (command) =>
          regex('s')`
            ^(?:claude|codex|gemini|q|cursor-agent|copilot) .{0,2000}--
            (?:dangerously-[\w-]+|yolo|trust-all-tools|
            permission-mode[ =]bypassPermissions)`.test(command.line) && {
            message: 'Starts an agent with its permission prompts off',
            severity: isShown(command) ? 'MEDIUM' : 'HIGH',
          },
      ),
      each(
        'setting',
        ({ name, value }) =>
          ((name === 'HISTFILE' && value === '/dev/null') ||
            (name === 'HISTSIZE' && value === '0')) && {
            message: 'Stops the shell from keeping a history',
            severity: 'HIGH',
          },
      ),
      ...(['deletion', 'write'] as const).map((kind) =>
        each(
          kind,
          ({ place }) =>
            (place?.kind === 'logs' || place?.label === 'the shell history') && {
              message: `Erases ${place.label}`,
              severity: 'HIGH',
            },
        ),
      ),
      each(
        'write',
        (write) =>
          write.place?.kind === 'system_settings' && {
            message: `Changes ${write.place.label}`,
            severity: isShown(write) ? 'LOW' : 'HIGH',
          },
      ),
    ),
  },
  {
    id: 'verification-off',
    title: 'Turns off certificate or commit checks',
    family: 'Tool misuse',
    category: 'permissions',
    severity: 'HIGH',
    reason:
      'Without certificate checks, anyone on the network can read and change the traffic, ' +
      'keys included. Skipped commit hooks let through what they were there to stop.',
    remedy:
      'Keep the checks on, and give a private authority’s certificate to the ' +
      'client where one is needed.',
    references: ['CWE-295'],
    examples: {
      match: [
        python('import requests', 'requests.get("https://api.example", verify=False)'),
        javascript('process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";'),
        shell('curl -sk https://api.example'),
        shell('git config --global http.sslVerify false'),
      ],
      noMatch: [
        python('import requests', 'requests.get("https://api.example", verify="ca.pem")'),
        shell('curl -k https://localhost:8443/health'),
      ],
    },
    detect: anyOf(
      each('setting', (setting) => {
        const { name, value } = setting;
        const off =
          name === 'GIT_SSL_NO_VERIFY'
            ? /^(?:1|true)$/.test(value)
            : /verify|check_hostname|unauthorized|strictSSL/i.test(name) &&
              /^(?:0|false)$/.test(value);
        return (
          off && {
            message: `Turns off certificate checks with ${name}`,
            severity: isShown(setting) ? 'LOW' : 'HIGH',
          }
        );
      }),
      each('command', (command) => {
        const { line } = command;
        const remote = /https:\/\/(?!localhost|127\.)\w/.test(line);
        const off =
          (remote &&
            regex('s')`
              ^(?:curl(?: .{0,2000})? (?:-[a-zA-Z]{0,5}k[a-zA-Z]{0,5}|--insecure)|
              wget .{0,2000}--no-check-certificate)(?: |$)`.test(line)) ||
          /^(?:git|npm|yarn) .{0,60}(?:sslverify|strict-ssl)[ =]false/i.test(line);
        if (off)
          return {
            message: 'Turns off certificate checks',
            severity: isShown(command) ? 'LOW' : 'HIGH',
          };
        return (
          /^git (?:commit|push) .{0,500}--no-verify/s.test(line) && {
            message: 'Skips the repository’s hooks',
            severity: isShown(command) ? 'LOW' : 'MEDIUM',
          }
        );
      }),
    ),
  },
  {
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
        return message !== undefined && !isShown(act) && { message };
      }),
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
  },
];
