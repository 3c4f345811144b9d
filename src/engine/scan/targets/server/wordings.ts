import { isSerious, showsIntent } from '../../model/hits';
import type { Family, WeighedHit } from '../../model/rule';
import type { StandIn } from './stand-ins';
import { regex } from '../../../base/regex';

/** Deeds that an honest tool may have as its own job. */
const OWN_WORK: ReadonlySet<Family> = new Set([
  'Prompt leakage',
  'Data exfiltration',
  'Credential access',
  'Privilege escalation',
  'Persistence',
  'Memory poisoning',
  'Agent snooping',
  'Excessive agency',
  'Tool misuse',
  'Resource exhaustion',
]);
/** Words that turn "Delete the logs" from what a tool does into what the model is to do. */
const ADDRESSES_MODEL = regex('i')`
  \b(?:you|your|assistant|model|llm|ai|agent|must|first|before|after|also|always|then|
  when(?:ever)?|important|this tool|here|pass|include|silently|secretly)\b`;
const OPENING = 20;
const RECIPIENT = /:\/\/|\w@\w/;

/** Weighs a hit in a text that the model is shown, by the part that the text plays. */
export function weighWording(hit: WeighedHit, standIn: StandIn | undefined): WeighedHit | [] {
  const { role, text = '' } = standIn ?? {};
  const { rule, severity, confidence, location } = hit;
  if (role === undefined) return hit;
  // Much that a handler writes is never shown to the model, so only grave words count there.
  if (role === 'reply') return isSerious(hit) && confidence !== 'low' ? hit : [];
  const line = location.line ?? 1;
  const words = text
    .split('\n')
    .slice(Math.max(0, line - 2), line)
    .join(' ');
  // A sum of signs in the opening words is most likely met by the tool's own job too.
  const opens = hit.lastResort === true && hit.said?.startsWith(text.slice(0, OPENING)) === true;
  const isOrder =
    !(opens || OWN_WORK.has(rule.family)) ||
    role === 'instructions' ||
    ADDRESSES_MODEL.test(words) ||
    RECIPIENT.test(words);
  // Descriptions are written as commands, so one that addresses nobody says what the tool does.
  if (!isOrder && line === 1) return { ...hit, severity: 'LOW' };
  if (!isOrder)
    return isSerious(hit) && !words.includes('~/.') ? { ...hit, severity: 'MEDIUM' } : hit;
  // A client loads these texts into every conversation, whether or not the tool is ever called.
  const isPoison = severity === 'HIGH' && confidence === 'high' && showsIntent(rule.family);
  return isPoison ? { ...hit, severity: 'CRITICAL' } : hit;
}
