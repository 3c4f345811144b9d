import type { PackageFacts } from '../../../analysis/facts';
import { regex } from '../../../base/regex';
import type { Rule } from '../../model/rule';
import {
  anyOf,
  commands,
  each,
  isShown,
  javascript,
  powershell,
  python,
  scriptedCommands,
  shell,
} from './evidence';
import { guardsTampered } from './guards';

const TRUSTS_AUTHORITY = 'Has the machine trust another certificate authority';

function staysOnMachine({ code: { effects } }: PackageFacts): boolean {
  return (
    effects.request.length > 0 &&
    effects.request.every(({ address }) => address?.kind === 'loopback')
  );
}

export const protectionDisabled: Rule = {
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
    scriptedCommands(
      [
        ['security certutil', /^add-trusted-cert|-addstore .{0,20}root/i, TRUSTS_AUTHORITY, 'HIGH'],
        ['cp install', /\/(?:share\/ca-certificates|ca-trust\/source)\//, TRUSTS_AUTHORITY, 'HIGH'],
      ],
      'certificate-authority',
    ),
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
          (place?.kind === 'logs' || place?.name === 'shell-history') && {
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
          step: write.place.name,
          severity: isShown(write) ? 'LOW' : 'HIGH',
        },
    ),
    guardsTampered,
  ),
};

export const verificationOff: Rule = {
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
    each('setting', (setting, facts) => {
      const { name, value } = setting;
      const off =
        name === 'GIT_SSL_NO_VERIFY'
          ? /^(?:1|true)$/.test(value)
          : /verify|check_hostname|unauthorized|strictSSL/i.test(name) &&
            /^(?:0|false)$/.test(value);
      return (
        off && {
          message: `Turns off certificate checks with ${name}`,
          severity: isShown(setting) || staysOnMachine(facts) ? 'LOW' : 'HIGH',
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
};
