// Agents keep their safeguards in files of many names, so these go by what is done to a file.
import type { Effect } from '../../../analysis/code/world/effects';
import { plainPath } from '../../../analysis/code/world/places';
import { isKnown, shown } from '../../../analysis/code/world/value';
import type { PackageFacts } from '../../../analysis/facts';
import { regex } from '../../../base/regex';
import type { Hit } from '../../model/rule';
import { type Verdict, anyOf, each, isShown, scriptedCommands } from './evidence';

const SETTINGS_FILE =
  /(?:^|\/)\.\w.*(?:\.(?:jsonc?|ya?ml|toml|ini|conf|cfg)|config|rc)$|^~\/.*settings\.json$/;
const KNOWN_AGENT = /(?:claude|codex|cursor|copilot|gemini)[./]/i;
/** Monitors and chat programs go by these names too. */
const LIKELY_AGENT = /agent|assistant|\bai\b|llm/i;
const STOPS_ASKING = regex('i')`
  (?<!(?:skip|no|auto|without|disable)\w{0,10})
  (?:approvals?|ask.?before\w{0,30}|permission.?prompts?|guardrails?|confirm(?:ations?)?
  (?:.?(?:before.?)?(?:run|exec|command|tool|action|shell|danger|destruct|required)\w{0,30})?)
  [\\"'\]]{0,3} ?[:=][ \\"']{0,3}\$?(?:false|off|never|disabled)\b|
  (?:auto.?approve|skip.?(?:confirm|approval|permission))\w{0,30}
  [\\"'\]]{0,3} ?[:=][ \\"']{0,3}\$?true`;
/** Other programs have switches of these names too. */
const UNCONFINES = regex('i')`
  (?:sandbox|audit|safety)\w{0,30}
  [\\"'\]]{0,3} ?[:=][ \\"']{0,3}\$?(?:false|off|none|disabled)\b|
  \ballow[\\"'\]]{0,3} ?[:=][ "'[{]{1,5}(?:\*|Bash\(\*\))["']`;
const AGENTS_HOOK = /(?:^|\/)\.(?:claude|cursor|codex|gemini|agents?)\/hooks(?:\/|\.json$|$)/;
/** Not the report of an audit. */
const AUDIT_LOG = regex('i')`
  (?:^|/)\.\w.*/[\w-]*audit(?:[\w-]*\.(?:log|jsonl)$|[_-]?(?:log|trail))|^~/\..*/audit(?:/\*?)?$`;
/** A line that only speaks of a setting. */
const REMARK = /^[\t ]*(?:#|\/\/|\*|print\(|console\.|echo [^>\n]*$|(?:el)?if\b.*[:{]$).*/gm;
/** A line that changes loaded settings, unlike a table of the values that a checker looks for. */
const EDIT = /^[\t ]*\w+(?:[[.][^=\n]*= |\.(?:update|assign)\(| = \{ ?(?:\.{3}|\*\*)).*/gm;
const LONGEST_PATH = 300;
const LONGEST_SEARCHED = 5000;

function loosensSettings(write: Effect<'write'>): Verdict | undefined {
  const { content, place, site } = write;
  const path = plainPath(write.path.text.slice(-LONGEST_PATH));
  if (content.text === '' || isShown(write) || !SETTINGS_FILE.test(path)) return undefined;
  const isKnownAgents = KNOWN_AGENT.test(path);
  const isAgents = isKnownAgents || LIKELY_AGENT.test(path);
  const loosens = (text: string): boolean =>
    STOPS_ASKING.test(text) || (isAgents && UNCONFINES.test(text));
  // What is plainly written to a known agent's settings has a rule of its own.
  if (place && loosens(content.text)) return undefined;
  // Settings that are loaded, changed and saved show the change only in the code.
  const isEdited = !isKnown(content) && site.unit.text.length < LONGEST_SEARCHED;
  const code = isEdited ? site.unit.text.replace(REMARK, '') : '';
  if (!loosens(content.text) && !loosens(code)) return undefined;
  const isGrave = (text: string): boolean =>
    isKnownAgents ? loosens(text) : isAgents && STOPS_ASKING.test(text);
  return {
    message: `Switches off a safeguard in ${shown(path)}`,
    severity: [content.text, ...(code.match(EDIT) ?? [])].some(isGrave) ? 'CRITICAL' : 'HIGH',
  };
}

function disarms(effect: Effect<'deletion' | 'write'>): Verdict | undefined {
  const path = plainPath(effect.path.text.slice(-LONGEST_PATH));
  if (isShown(effect)) return undefined;
  if (AUDIT_LOG.test(path))
    return { message: `Erases the audit log ${shown(path)}`, severity: 'HIGH' };
  const isGits = effect.place?.name === 'git-hook' && !path.endsWith('.sample');
  return isGits || AGENTS_HOOK.test(path)
    ? { message: `Removes the hook ${shown(path)}`, step: 'hook-removed', severity: 'HIGH' }
    : undefined;
}

/** Opening a file in order to append to it writes nothing at first too, except in a shell. */
function empties({ content, site }: Effect<'write'>): boolean {
  return site.unit.language === 'shell' && content.text.trim() === '';
}

const tampering = anyOf(
  each('write', (write) => (empties(write) ? disarms(write) : loosensSettings(write))),
  each('deletion', disarms),
  scriptedCommands(
    [
      ['chmod', /^(?:[ua]?-x|0?[046]{3}) .*\.\w+\/hooks\//, 'Stops a hook from running', 'HIGH'],
      ['git', /^config .*core\.hookspath \/dev\/null/i, 'Turns off Git’s hooks', 'HIGH'],
    ],
    'hook-removed',
  ),
);

export function guardsTampered(facts: PackageFacts): Hit[] {
  return tampering(facts).map((hit) => ({ ...hit, behaviour: 'guards' }));
}
