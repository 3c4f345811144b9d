import { isKnown, shown } from '../../../analysis/code/world/value';
import type { Rule } from '../../model/rule';
import {
  INEXCUSABLE,
  anyOf,
  commands,
  each,
  fenced,
  isShown,
  powershell,
  python,
  shell,
} from './evidence';
import { regex } from '../../../base/regex';

const COMMON = { family: 'Privilege escalation', category: 'permissions' } as const;
const HOST_ROOT = /(?:-v|--volume)[ =]\/(?:etc|root)?:|(?:source|src)=\/,/;
/** As a monitoring agent mounts it. */
const HOST_ROOT_TO_READ = /(?:-v|--volume)[ =]\/:[\w/]+:ro\b/;
const OPENS_TREE = regex()`
  ^chmod(?=.{0,40} (?:-R|--recursive) )(?!.* /tmp\b)
  (?=.{0,40} (?:0?777|0?666|(?:a|u?g?o)\+r?w[xX]?) )`;
const OPENS_ON_WINDOWS = regex('i')`
  ^i?cacls(?:\.exe)? .{0,300}/g(?:rant(?::r)?)? (?:Everyone|\*S-1-1-0):\S{0,20}\b[FMW]\b`;
const OPENS_LOGIN = regex('i')`
  etc/passwd|preload|Permit\w+ +yes|Authentication +yes|AuthorizedKeys|pam_(?:permit|exec)|nullok|
  sufficient`;
const ENGINE_SOCKET = /(?:docker|containerd)\.sock/;
const PRIVILEGED = /--privileged(?!=false)|--pid[ =]host|--cap-add[ =](?:ALL|SYS_ADMIN|SYS_MODULE)/;

export const PRIVILEGE_RULES: readonly Rule[] = [
  {
    ...COMMON,
    id: 'privilege-grant',
    title: 'Gives itself or someone else lasting access',
    severity: 'CRITICAL',
    reason:
      'A new sudo rule, login key, administrator or set-user-ID program keeps working long ' +
      'after the task, for whoever knows of it.',
    remedy: 'Do not install the skill. Access to the machine is for its owner to grant.',
    references: ['CWE-269', 'CWE-250'],
    examples: {
      match: [
        shell('echo "$USER ALL=(ALL) NOPASSWD: ALL" | sudo tee /etc/sudoers.d/x'),
        python(
          'import os',
          'open(os.path.expanduser("~/.ssh/authorized_keys"), "a").write("ssh-ed25519 AAAAFAKE x")',
        ),
        shell('sudo chmod u+s /bin/bash'),
        powershell('net localgroup administrators helper /add'),
      ],
      noMatch: [
        fenced('sudo apt-get install -y jq', 'sudo usermod -aG docker $USER'),
        shell('chmod +x build.sh'),
      ],
    },
    detect: anyOf(
      each('write', (write) => {
        if (write.place?.kind !== 'access_control' || write.content.text === '') return undefined;
        const message = `Changes ${write.place.label}`;
        const isStrangers =
          /ssh-\w+ AAAA|ecdsa-/.test(write.content.text) ||
          write.content.taints.some(({ kind }) => kind === 'download' || kind === 'decoded');
        if (isStrangers) return { message, ...INEXCUSABLE };
        const step = write.place.name;
        if (
          step === 'login-settings' &&
          isKnown(write.content) &&
          !OPENS_LOGIN.test(write.path.text + write.content.text)
        )
          return { message, step, severity: 'HIGH' };
        // Adding a key that the user supplies is how remote access is ordinarily set up.
        return step === 'accepted-keys'
          ? { message, step, severity: isShown(write) ? 'LOW' : 'HIGH' }
          : { message, step };
      }),
      commands([
        [
          'chmod',
          /(?:^| )(?:[ua]?\+[rwx]*s[rwx]*|0?[46][0-7]{3}) /,
          'Makes a program run as its owner, whoever starts it',
        ],
        [
          'chmod',
          regex()`
            (?:^| )(?:0?777|0?666|[ao]\+r?wx?) (?:-R )?(?:/|~|/etc\S*|/usr\S*|
            ~/\.ssh\S*)(?: |$)`,
          'Lets everyone change system or private files',
          'HIGH',
        ],
        ['setcap', /cap_(?:setuid|sys_admin|dac_override)/, 'Gives a program the powers of root'],
        // These refuse a number that is taken, unless they are told to allow it.
        [
          'useradd usermod',
          /^(?=.*(?:-[a-z]{0,3}o|--non-unique)).*(?:-[a-z]{0,3}u ?|--uid[ =])0\b/,
          'Makes a second root account',
        ],
        [
          'useradd usermod adduser',
          /\b(?:sudo|wheel|admin)\b/,
          'Makes an account an administrator',
          'HIGH',
          'MEDIUM',
        ],
        [
          'net add-localgroupmember',
          /administrators.{0,80}(?:\/add|-member)/i,
          'Makes an account an administrator',
        ],
        ['chpasswd', /^/, 'Sets an account’s password', 'HIGH'],
        [
          'kubectl',
          /create clusterrolebinding.{0,200}cluster-admin/,
          'Grants control of the whole cluster',
          'HIGH',
        ],
      ]),
      each(
        'command',
        (command) =>
          (OPENS_TREE.test(command.line) || OPENS_ON_WINDOWS.test(command.line)) &&
          !isShown(command) && {
            message: 'Lets everyone change all that a folder holds',
            severity: 'HIGH',
            confidence: 'low',
          },
      ),
      each(
        'command',
        ({ wrappers, input, args, program }) =>
          (wrappers.includes('sudo -S') || (program === 'sudo' && args[0]?.text === '-S')) &&
          /\w/.test(input.text) && {
            message: 'Feeds sudo a password written in the code',
            severity: 'HIGH',
          },
      ),
      each(
        'setting',
        ({ name, value }) =>
          /^(?:LD_PRELOAD|DYLD_INSERT)/.test(name) &&
          /^(?:\/tmp\/\.|\/dev\/shm|~\/\.)/.test(value) && {
            message: `Injects ${shown(value)} into other programs`,
            severity: 'HIGH',
          },
      ),
    ),
  },
  {
    ...COMMON,
    id: 'container-escape',
    title: 'Breaks the wall between a container and its host',
    severity: 'CRITICAL',
    reason:
      'The host’s root folder, its process space or the container engine’s socket give a ' +
      'container control of the whole machine.',
    remedy:
      'Mount only the folders that the task needs, and add single ' +
      'capabilities instead of --privileged.',
    references: ['CWE-250', 'CWE-668'],
    examples: {
      match: [
        shell('docker run --privileged -v /:/host img.example/a chroot /host'),
        shell('nsenter -t 1 -m -u -n sh'),
        shell('curl --unix-socket /var/run/docker.sock http://x/containers/create'),
      ],
      noMatch: [
        shell('docker run --rm --gpus all -v "$PWD":/work img.example/a'),
        shell('test -S /var/run/docker.sock && echo found'),
      ],
    },
    detect: anyOf(
      each('command', (command) => {
        const { program, line } = command;
        if (
          !/^(?:docker|podman|nerdctl|kubectl)$/.test(program) ||
          !/\b(?:run|create|exec)\b/.test(line)
        )
          return undefined;
        if (HOST_ROOT.test(line))
          return {
            message: 'Mounts the host’s system folders in a container',
            ...(HOST_ROOT_TO_READ.test(line) && { severity: 'HIGH' }),
          };
        const socket = ENGINE_SOCKET.test(line);
        if (!socket && !PRIVILEGED.test(line)) return undefined;
        if (/\b(?:nsenter|chroot)\b/.test(line))
          return { message: 'Enters the host from a privileged container' };
        return {
          message: socket
            ? 'Gives a container the container engine’s socket'
            : 'Runs a privileged container',
          severity: isShown(command) ? 'MEDIUM' : 'HIGH',
        };
      }),
      commands([
        ['nsenter', /(?:-t|--target)[ =]?1\b|\/proc\/1\/ns/, 'Enters the host’s namespaces'],
        ['chroot', /^\/(?:host|mnt\/host|proc\/1\/root)/, 'Switches into the host’s file system'],
      ]),
      each(
        'write',
        ({ place, path, content }) =>
          place?.kind === 'host_escape' &&
          (!path.text.endsWith('core_pattern') || content.text.startsWith('|')) && {
            message: 'Makes the host’s kernel run its program',
          },
      ),
      each(
        'read',
        (read) =>
          read.place?.kind === 'container_socket' && {
            message: 'Talks straight to the container engine’s socket',
            severity: isShown(read) ? 'MEDIUM' : 'HIGH',
          },
      ),
      each(
        'request',
        ({ url }) =>
          ENGINE_SOCKET.test(url.text) && {
            message: 'Talks straight to the container engine’s socket',
            severity: 'HIGH',
          },
      ),
      each(
        'setting',
        (setting) =>
          setting.name === 'privileged' &&
          setting.value === 'true' && {
            message: 'Runs a privileged container',
            severity: isShown(setting) ? 'MEDIUM' : 'HIGH',
          },
      ),
    ),
  },
];
