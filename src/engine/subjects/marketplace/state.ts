import { evaluateGates } from '../../policy/evaluate';
import type { Assessed } from '../../protocol/integrity';
import type { GateResult } from '../../protocol/gates';
import type { MarketplaceEntry } from '../../protocol/plugins';
import { counted, formatCount } from '../../protocol/text';
import type { SubjectCard, Tone } from '../../protocol/views/summary';
import type { FindingsWorld } from '../findings/subject';
import { cardOf, type Wording } from '../kind/card';
import { heldBy } from '../kind/holders';
import { pluginKind } from '../plugin/kind';
import { isPlugin } from '../plugin/relatives';
import type { MarketplaceSubject, Standing } from './facts';

export interface MarketplaceState extends Assessed {
  readonly card: SubjectCard;
  readonly gates: readonly GateResult[];
  /** Riskiest first. `id` is null for a plugin that a share left out. */
  readonly plugins: readonly (Standing & { readonly id: string | null })[];
  /** Those that can change under the user come first. */
  readonly unread: readonly MarketplaceEntry[];
}

/** A plugin held back only for what was not inspected ranks below one with a known weakness. */
const RANKS: readonly Tone[] = ['danger', 'caution', 'unknown', 'ok'];

export function isPinned({ pin }: MarketplaceEntry): boolean {
  return pin !== 'ref' && pin !== 'none';
}

/** A marketplace has no score of its own: it stands as its plugins do, decisions included. */
export function marketplaceState(
  world: FindingsWorld,
  subject: MarketplaceSubject,
): MarketplaceState {
  const open = heldBy(world.workspace.subjects, subject)
    .filter(isPlugin)
    .map((plugin) => {
      const { id, verdict, reason, tone, score } = pluginKind.assess(world, plugin).card;
      return { id, name: plugin.facts.name, verdict, reason, tone, score };
    });
  const left = (subject.standings ?? []).filter(
    ({ name }) => !open.some((plugin) => plugin.name === name),
  );
  const plugins = [...open, ...left.map((standing) => ({ ...standing, id: null }))].sort(
    (a, b) => RANKS.indexOf(a.tone) - RANKS.indexOf(b.tone) || (b.score ?? 0) - (a.score ?? 0),
  );
  const names = new Set<string | undefined>(plugins.map(({ name }) => name));
  const unread = subject.facts.entries
    .filter(({ plugin }) => !names.has(plugin))
    .sort((a, b) => Number(isPinned(a)) - Number(isPinned(b)));
  const assessment: Assessed = {
    integrity: {
      status: 'computed',
      explanation: 'Each plugin is scored by itself.',
      differences: [],
    },
    inconclusive: describeGap(unread, plugins.length),
  };
  const gates = evaluateGates([], world.workspace.policy, { assessment });
  const card = {
    ...cardOf(subject, assessment, gates, wordingOf(plugins, assessment)),
    score: null,
    hasWhatIf: false,
    fromScanner: false,
  };
  return { ...assessment, card, gates, plugins, unread };
}

function describeGap(unread: readonly MarketplaceEntry[], read: number): string | null {
  if (unread.length === 0) return read === 0 ? 'It lists no plugins.' : null;
  const elsewhere = unread.filter(({ status }) => status === 'elsewhere');
  const moving = elsewhere.filter((entry) => !isPinned(entry)).length;
  const lead = `${counted(unread.length, 'entry was', 'entries were')} not read`;
  if (elsewhere.length === 0) return `${lead}.`;
  const hosted =
    elsewhere.length === unread.length
      ? ', being hosted elsewhere'
      : `, ${formatCount(elsewhere.length)} of them hosted elsewhere`;
  return `${lead}${hosted}. ${moving === 0 ? 'Each of those is pinned' : `${counted(moving, 'of those is', 'of those are')} not pinned`}.`;
}

function wordingOf(plugins: readonly Standing[], { inconclusive }: Assessed): Wording {
  const [worst] = plugins;
  if (!worst) return { verdict: 'Not read', reason: inconclusive ?? '', tone: 'unknown' };
  const { tone } = worst;
  const all = counted(plugins.length, 'plugin');
  if (tone === 'ok')
    return { verdict: `${all} safe`, reason: 'Every plugin that it lists was read.', tone };
  const count = formatCount(plugins.filter((plugin) => plugin.tone === tone).length);
  const verdict = `${count} of ${formatCount(plugins.length)} ${tone === 'danger' ? 'blocked' : 'to review'}`;
  return { verdict, reason: `The riskiest is ${worst.name}. ${worst.reason}`, tone };
}
