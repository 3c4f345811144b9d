import { remember } from '../../base/remember';
import { PIN_LABELS, UNREAD_LABELS } from '../../protocol/plugin-words';
import type { MarketplaceEntry } from '../../protocol/plugins';
import { counted } from '../../protocol/text';
import type { FindingsWorld } from '../findings/subject';
import { BLOCK_ROWS, tableBlocks } from '../kind/exports';
import { commonLines } from '../kind/queue';
import type { AnyResult, Reporter } from '../kind/reporter';
import { namedTerms } from '../kind/terms';
import { trustFacts } from '../kind/text';
import type { MarketplaceSubject } from './facts';
import { isPinned, type MarketplaceState, marketplaceState } from './state';

type MarketplaceResult = AnyResult & MarketplaceState & Pick<MarketplaceSubject, 'kind' | 'facts'>;

const whyUnread = ({ status, pin }: MarketplaceEntry): string =>
  status === 'elsewhere' ? `${UNREAD_LABELS[status]}. ${PIN_LABELS[pin]}` : UNREAD_LABELS[status];

/** The plugins that are here are subjects, and are found as such. */
const entryTerms = remember((entries: readonly MarketplaceEntry[]) =>
  namedTerms(
    entries
      .filter(({ status }) => status !== 'here')
      .map((entry) => ({
        badge: 'Not read',
        title: `${entry.name} · ${entry.address}`,
        detail: whyUnread(entry),
      })),
  ),
);

export const marketplaceReporter: Reporter<MarketplaceSubject, FindingsWorld, MarketplaceResult> = {
  label: 'Marketplace',
  scale: null,
  ledgers: [],
  likeness: (_, earlier, next) => Number(earlier.facts.name === next.facts.name),
  // Its plugins have their own lines.
  queue(world, subject) {
    const state = marketplaceState(world, subject);
    return commonLines(state.card, state, state.gates, 0);
  },
  terms: (_, { facts }) => [entryTerms(facts.entries)],
  result(world, subject) {
    const state = marketplaceState(world, subject);
    return { ...state, kind: subject.kind, facts: subject.facts, size: state.unread.length };
  },
  jsonList: 'marketplaces',
  json: ({ plugins, unread, facts }, mask) => ({
    plugins: mask.data(plugins.map(({ name, verdict, score }) => ({ name, verdict, score }))),
    not_read: mask.data(
      unread.map((entry) => ({
        name: entry.name,
        status: entry.status,
        address: entry.address,
        pinned: isPinned(entry),
        pin: entry.pin,
      })),
    ),
    outside_plugins: mask.data(
      facts.outside.map(({ path, inSkill }) => ({ path, in_skill: inSkill })),
    ),
  }),
  csv: ({ unread }, mask) =>
    unread.map((entry) => ({
      id: 'not-read',
      title: mask.text(entry.name),
      location: mask.text(entry.address),
      reason: whyUnread(entry),
    })),
  sarif: () => [],
  blocks: ({ plugins, unread }) => [
    ...tableBlocks(
      ['Plugin', 'Verdict', 'Risk', 'Why'],
      plugins
        .slice(0, BLOCK_ROWS)
        .map(({ name, verdict, score, reason }) => [name, verdict, String(score ?? ''), reason]),
      plugins.length,
      'plugin',
    ),
    ...tableBlocks(
      ['Not read', 'Why', 'Source'],
      unread.slice(0, BLOCK_ROWS).map((entry) => [entry.name, whyUnread(entry), entry.address]),
      unread.length,
      'unread plugin',
    ),
  ],
  text(sheet, { card, plugins, unread, facts, integrity, inconclusive }) {
    const outside = `${counted(facts.outside.length, 'file')} in no plugin, listed by --format json`;
    sheet.facts([
      ...trustFacts(integrity, inconclusive, card.reason),
      ['Outside', facts.outside.length > 0 && outside],
    ]);
    sheet.list(
      'Plugins, riskiest first',
      plugins.map(({ name, verdict, score }) => ({ cells: [verdict, `risk ${score ?? 0}`, name] })),
    );
    sheet.list(
      'Not read',
      unread.map((entry) => ({ cells: [entry.name, whyUnread(entry)], notes: [entry.address] })),
    );
  },
  clues: ({ facts }) => facts,
  resultClues: ({ facts }) => facts,
  redact: (_, subject) => subject,
  tally: () => ({ findings: 0, alerts: 0, sourceFilesLeftOut: 0 }),
  figures: ({ plugins, unread }) => [plugins.map(({ score }) => score), unread.length],
};
