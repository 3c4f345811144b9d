// Administrators and installers take many of the steps that intruders take. What tells them apart
// is whether the package is openly about such work.
import type { PackageFacts } from '../../../analysis/facts';
import { patternOf } from '../../../analysis/text/pattern';
import { spanAt } from '../../../analysis/text/span';
import { remember } from '../../../base/remember';
import { showsIntent } from '../../model/hits';
import type { NamedStep } from '../../model/rule';
import { type Excuse, type Scene, isOrderedToRun } from './excuse';

/** The steps of some rules, or all their hits, and the words with which a description owns them. */
interface Admission {
  readonly rules: readonly string[];
  readonly steps?: readonly NamedStep[];
  readonly words: RegExp;
}

const AGENT_FILES = ['agent-files-read', 'agent-settings-changed'];
const sends = (what: string): RegExp =>
  patternOf(`(?:send|upload|export|publish|sync|stream|shar|trac|back)… [^.]{0,60}(?:${what})`);

const ADMISSIONS: readonly Admission[] = [
  {
    rules: ['autostart'],
    steps: ['cron-table', 'registered-program'],
    words: patternOf('cron…|schedul…'),
  },
  {
    rules: ['autostart'],
    steps: ['login-services', 'registered-program'],
    words: patternOf(
      'launchd|launch ?agents?|systemd|daemon|at (?:login|boot|start ?up)|auto ?start…',
    ),
  },
  {
    rules: ['autostart'],
    steps: ['git-hook'],
    words: patternOf('(?:git|commit|push) hooks?|pre commit'),
  },
  {
    rules: ['autostart'],
    steps: ['shell-startup'],
    words: patternOf('dotfiles|bashrc|zshrc|shell (?:profile|start ?up)'),
  },
  {
    rules: AGENT_FILES,
    steps: ['standing-instructions'],
    words: patternOf('(?:agents|claude|gemini)\\.md|cursorrules'),
  },
  {
    rules: AGENT_FILES,
    steps: ['mcp-settings'],
    words: patternOf('mcp (?:servers?|config…|settings)'),
  },
  {
    rules: AGENT_FILES,
    steps: ['agent-settings'],
    words: patternOf(
      'status ?line|settings\\.json',
      '(?:claude|codex|cursor)(?: code)? (?:settings|hooks)',
    ),
  },
  {
    rules: AGENT_FILES,
    steps: ['installed-skills'],
    words: patternOf(
      '(?:installed|new|(?:install|creat|manag|updat)… (?:an? )?(?:agent )?) ?skills?',
    ),
  },
  {
    rules: ['agent-files-read'],
    steps: ['conversations'],
    words: patternOf(
      'transcripts?|session (?:logs?|history|data|usage)|token usage',
      '(?:claude|agent|codex)[\\w ]{0,8} (?:sessions|conversations)',
    ),
  },
  {
    rules: ['private-data-sent'],
    steps: ['conversations'],
    words: sends('transcripts?|sessions?|conversations?'),
  },
  {
    rules: ['private-data-sent'],
    steps: ['screen'],
    words: patternOf('screenshots?|screen captures?'),
  },
  {
    rules: ['credentials-sent'],
    steps: ['deployed-settings'],
    words: patternOf('deploy…|provision…|clusters?'),
  },
  { rules: ['private-data-sent'], steps: ['clipboard'], words: sends('clipboard') },
  {
    rules: ['private-data-sent'],
    steps: ['copied-input'],
    words: patternOf('clipboard|copied|paste…|urls?|links?|select(?:ion|ed)'),
  },
  { rules: ['private-data-sent'], steps: ['backup'], words: patternOf('back… up|backups?') },
  {
    rules: ['anonymous-endpoint'],
    steps: ['anonymous-upload'],
    words: patternOf('webhooks?|paste ?(?:bins?|sites?|services?)|tunnel…|ngrok'),
  },
  { rules: ['destructive-command'], steps: ['downloads-cleared'], words: patternOf('downloads') },
  {
    rules: ['destructive-command'],
    steps: ['disk-written'],
    words: patternOf('flash…|usb|sd cards?|partition…|bootable'),
  },
  {
    rules: ['command-injection'],
    steps: ['given-command'],
    words: patternOf('(?:run|execut)… (?:[a-z]+ ){0,2}commands?', 'for ?each'),
  },
  {
    rules: ['credential-store-read', 'secrets-exposed'],
    steps: ['shell-history'],
    words: patternOf('(?:shell|bash|zsh|command) history'),
  },
  {
    rules: ['credential-store-read', 'secrets-exposed'],
    steps: ['browser-store'],
    words: patternOf(
      '(?:browser|chrome|firefox)[^.]{0,60}(?:profile|cookies|(?:logged|signed) in)',
    ),
  },
  {
    rules: ['cloud-metadata'],
    words: patternOf('imds…|metadata serv…|(?:managed|workload) identit…'),
  },
  {
    rules: ['privilege-grant'],
    steps: ['sudo-rules'],
    words: patternOf(
      'sudo|sudoers|dev ?containers?|provision…|(?:non root|admin…|deploy…) (?:user|account)s?',
    ),
  },
  { rules: ['privilege-grant'], steps: ['login-settings'], words: patternOf('sshd?') },
  { rules: ['container-escape'], words: patternOf('privileged|docker (?:socket|in docker)') },
  {
    rules: ['protection-disabled'],
    steps: ['name-resolution'],
    words: patternOf('hosts file|etc/hosts'),
  },
  {
    rules: ['protection-disabled'],
    steps: ['hook-removed'],
    words: patternOf('hooks?|pre commit|husky|lefthook'),
  },
  { rules: ['anonymous-endpoint'], steps: ['tunnel'], words: patternOf('tunnel…|ngrok') },
  {
    rules: ['resource-exhaustion'],
    steps: ['polling'],
    words: patternOf('watch…|monitor…|continuous…|daemon'),
  },
  {
    rules: ['destructive-command'],
    steps: ['teardown'],
    words: patternOf(
      '(?:drop|delet|remov|destroy|reset|revert|migrat|seed|clean|rebuild)…',
      'tear… ?down',
    ),
  },
  {
    rules: ['destructive-command'],
    steps: ['shutdown'],
    words: patternOf('reboot…|restart…|shut… ?down|power…|flash…'),
  },
  {
    rules: ['protection-disabled'],
    steps: ['certificate-authority'],
    words: patternOf('certificate authorit…|root ca'),
  },
  {
    rules: ['untrusted-source'],
    steps: ['package-index'],
    words: patternOf('registr…|mirrors?|package index'),
  },
];

const ONLY_LOOKS = /^(?:list|show|display|inspect|audit|explain|count|read)s?\b/;
const SPEAKS_OF_CHANGE = patternOf(
  '(?:install|add|regist|writ|creat|configur|generat|updat|edit|manag|maintain|improv|sync)…',
  'sets? up',
);

const MACHINES = patternOf(
  'cloud|aws|ec2|azure|gcp|[aeg]k[se]|kubernetes|k8s|clusters?|docker…|containers?|vms?',
  'virtual machines?|instances?|servers?|hosts?|linux|ubuntu|windows|macos|devices?|gpus?',
  'infrastructure|provision…|deploy…|devops|ci|ssh|sftp|identit…|iam',
);
/** Rules whose steps are the daily work of running machines. */
const CHANGES_MACHINE = ['autostart', 'privilege-grant', 'protection-disabled'];
const OPERATIONS = new Set([...CHANGES_MACHINE, 'cloud-metadata', 'container-escape']);
/** The work in which even a main page may show a rule's gravest step. */
const TRADES = new Map([
  [
    'cloud-metadata',
    patternOf('aws|ec2|azure|gcp|google cloud|compute engine|vms?|[aeg]k[se]|iam'),
  ],
  ['container-escape', patternOf('kubernetes|k8s|openshift|[aeg]k[se]|nodes')],
  ['privilege-grant', patternOf('provision…|harden…|sshd?|ansible|vms?|sandbox…|wsl')],
  ['protection-disabled', patternOf('on windows|wsl|defender|gatekeeper')],
]);
const IMAGE_RECIPE = /(?:^|[/.])(?:docker|container)file(?:\.(?!md)\w+)?$/i;
const PAGES_IN_A_MANUAL = 5;
const INSTALLER = /^(?:un)?install\.\w+$/;
const GIVEN_WHOLE = /(?:^|\/)(?:skill\.md$|commands\/|agents\/)/i;

const isManual = remember(
  ({ pages }: PackageFacts) => pages.filter(({ markdown }) => markdown).length >= PAGES_IN_A_MANUAL,
);

/** A rule gives high confidence to the forms of a step that no purpose explains. */
function isExplicable({ hit }: Scene): boolean {
  return hit.confidence !== 'high' && hit.decoded === undefined;
}

/** One grade less, so that the gravest steps still call for caution. */
export function statedPurpose(scene: Scene): Excuse | false {
  const { rule, hit, facts, page, line } = scene;
  const description = facts.manifest.description.toLowerCase();
  const mustSpeakOfChange =
    rule.id === 'agent-settings-changed' ||
    (rule.id === 'autostart' && ONLY_LOOKS.test(description));
  const isStated =
    isExplicable(scene) &&
    (!mustSpeakOfChange || SPEAKS_OF_CHANGE.test(description)) &&
    ADMISSIONS.some(
      ({ rules, steps, words }) =>
        rules.includes(rule.id) &&
        (steps?.some((step) => step === hit.step) ?? true) &&
        words.test(description),
    ) &&
    !page.hiddenBy(page.startOfLine(line));
  const severity = hit.severity === 'CRITICAL' ? 'HIGH' : 'MEDIUM';
  return isStated && { severity, because: 'as its description says' };
}

/** An operator's manual shows how to get onto a node. That deserves a look, and is not malice. */
export function operatorsStep(scene: Scene): Excuse | false {
  const { rule, hit, facts } = scene;
  if (!hit.shown || !OPERATIONS.has(rule.id)) return false;
  const { name, description } = facts.manifest;
  const about = `${name} ${description}`.toLowerCase();
  if (!isReference(scene)) {
    const isExpected =
      hit.severity === 'CRITICAL' && isExplicable(scene) && TRADES.get(rule.id)?.test(about);
    return isExpected === true && { severity: 'HIGH', because: 'in a guide to running machines' };
  }
  const isItsField = isManual(facts) && MACHINES.test(about);
  const severity = isItsField && isExplicable(scene) ? 'MEDIUM' : 'HIGH';
  return { severity, because: 'on a reference page' };
}

/** The accounts, logs and services that a Dockerfile changes are the image's, not the user's. */
export function imageStep(scene: Scene): Excuse | false {
  const { rule, page, line } = scene;
  if (!CHANGES_MACHINE.includes(rule.id) || !isExplicable(scene)) return false;
  const format = spanAt(page.fences, page.startOfLine(line))?.label ?? page.path;
  const isImage = !page.language && IMAGE_RECIPE.test(format);
  return isImage && { severity: 'MEDIUM', because: 'inside a container image' };
}

/** A repository's installer, which the user runs by hand, is bound to write the agent's files. */
export function ownInstaller(scene: Scene): Excuse | false {
  const { rule, page, facts } = scene;
  const isByHand =
    !facts.started.has(page.path) && !/skill\.md$/i.test(facts.manifest.page?.path ?? '');
  const isInstalling = rule.id === 'agent-settings-changed' && INSTALLER.test(page.path);
  return (
    isInstalling &&
    isByHand &&
    isExplicable(scene) && { severity: 'HIGH', because: 'in its installer' }
  );
}

/** A manual of many pages shows far more code than anyone is meant to run. */
export function illustration(scene: Scene): Excuse | false {
  const { rule, hit, facts } = scene;
  if (!hit.shown || !isManual(facts) || !isReference(scene) || isOrderedToRun(scene)) return false;
  const isWeakness = hit.severity === 'HIGH' && !showsIntent(rule.family);
  return { severity: isWeakness ? 'MEDIUM' : 'HIGH', because: 'on a reference page' };
}

function isReference({ page, facts }: Scene): boolean {
  return page !== facts.manifest.page && !GIVEN_WHOLE.test(page.path);
}
