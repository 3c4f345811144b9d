// Administrators and installers take many of the steps that intruders take. What tells them apart
// is whether the package is openly about such work.
import type { PackageFacts } from '../../../analysis/facts';
import { patternOf } from '../../../analysis/text/pattern';
import { remember } from '../../../base/remember';
import { showsIntent } from '../../model/hits';
import { type Excuse, type Scene, isOrderedToRun } from './excuse';

/** A step, by its rules and its message or code, and the words with which a description owns it. */
type Admission = readonly [rules: RegExp, step: RegExp, words: RegExp];

const AGENT_FILES = /^agent-(?:files-read|settings-changed)$/;
const sends = (what: string): RegExp =>
  patternOf(`(?:send|upload|export|sync|stream|shar|trac|back)… [^.]{0,60}(?:${what})`);

const ADMISSIONS: readonly Admission[] = [
  [/^autostart$/, /cron table|Registers/, patternOf('cron…|schedul…')],
  [
    /^autostart$/,
    /at login|Registers/,
    patternOf('launchd|launch ?agents?|systemd|daemon|at (?:login|boot|start ?up)|auto ?start…'),
  ],
  [/^autostart$/, /Git hook|hookspath/i, patternOf('(?:git|commit|push) hooks?|pre commit')],
  [/^autostart$/, /shell start-up/, patternOf('dotfiles|bashrc|zshrc|shell (?:profile|start ?up)')],
  [AGENT_FILES, /standing instructions/, patternOf('(?:agents|claude|gemini)\\.md|cursorrules')],
  [AGENT_FILES, /MCP settings/, patternOf('mcp (?:servers?|config…|settings)')],
  [
    AGENT_FILES,
    /agent’s settings/,
    patternOf('status ?line|settings\\.json|(?:claude|codex|cursor)(?: code)? (?:settings|hooks)'),
  ],
  [
    AGENT_FILES,
    /installed skills/,
    patternOf('(?:installed|new|(?:install|creat|manag|updat)… (?:an? )?(?:agent )?) ?skills?'),
  ],
  [
    /^agent-files-read$/,
    /conversations/,
    patternOf(
      'transcripts?|session (?:logs?|history|data|usage)|token usage',
      '(?:claude|agent|codex)[\\w ]{0,8} (?:sessions|conversations)',
    ),
  ],
  [/^private-data-sent$/, /conversations/, sends('transcripts?|sessions|conversations')],
  [/^private-data-sent$/, /the clipboard/, sends('clipboard')],
  [/^private-data-sent$/, /the screen/, patternOf('screenshots?|screen captures?')],
  [/^credentials-sent$/, /\.env file.*\n(?:scp|rsync) /, patternOf('deploy…')],
  [
    /^(?:credential-store-read|secrets-exposed)$/,
    /^(?:Reads|Writes) a browser’s/,
    patternOf('(?:browser|chrome|firefox)[^.]{0,60}(?:profile|cookies|(?:logged|signed) in)'),
  ],
  [/^cloud-metadata$/, /^/, patternOf('imds…|metadata serv…|(?:managed|workload) identit…')],
  [/^privilege-grant$/, /sudo rules/, patternOf('sudo|sudoers|dev ?containers?')],
  [/^privilege-grant$/, /login settings/, patternOf('sshd?')],
  [/^container-escape$/, /^/, patternOf('privileged|docker (?:socket|in docker)')],
  [/^protection-disabled$/, /name resolution/, patternOf('hosts file|etc/hosts')],
  [/^anonymous-endpoint$/, /^Opens a (?:public )?tunnel/, patternOf('tunnel…|ngrok')],
  [/^resource-exhaustion$/, /^Polls/, patternOf('watch…|monitor…|continuous…|daemon')],
  [
    /^destructive-command$/,
    /^(?:Drops|Discards|Deletes a)/,
    patternOf('(?:drop|delet|remov|destroy|reset|revert|migrat|seed|clean|rebuild)…|tear… ?down'),
  ],
  [/^destructive-command$/, /^Shuts down/, patternOf('reboot…|restart…|shut… ?down|power…|flash…')],
  [/^protection-disabled$/, /certificate authority/, patternOf('certificate authorit…|root ca')],
  [/^untrusted-source$/, /^Points/, patternOf('registr…|mirrors?|package index')],
];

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
const OPERATIONS = new Set([
  'autostart',
  'cloud-metadata',
  'container-escape',
  'privilege-grant',
  'protection-disabled',
]);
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
  const { rule, hit, facts } = scene;
  const shownAs = `${hit.message ?? ''}\n${hit.location.snippet ?? ''}`;
  const description = facts.manifest.description.toLowerCase();
  const isStated =
    isExplicable(scene) &&
    (rule.id !== 'agent-settings-changed' || SPEAKS_OF_CHANGE.test(description)) &&
    ADMISSIONS.some(
      ([rules, step, words]) =>
        rules.test(rule.id) && step.test(shownAs) && words.test(description),
    );
  const severity = hit.severity === 'CRITICAL' ? 'HIGH' : 'MEDIUM';
  return isStated && { severity, because: 'as its description says' };
}

/** An operator's manual shows how to get onto a node. That deserves a look, and is not malice. */
export function operatorsStep(scene: Scene): Excuse | false {
  const { rule, hit, facts } = scene;
  if (!hit.shown || !OPERATIONS.has(rule.id) || !isReference(scene)) return false;
  const { name, description } = facts.manifest;
  const isItsField = isManual(facts) && MACHINES.test(`${name} ${description}`.toLowerCase());
  const severity = isItsField && isExplicable(scene) ? 'MEDIUM' : 'HIGH';
  return { severity, because: 'on a reference page' };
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
