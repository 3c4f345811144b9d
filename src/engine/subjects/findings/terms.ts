import { at } from '../../base/collections';
import type { Severity } from '../../protocol/severity';
import type { Tone } from '../../protocol/views/summary';
import type { Terms } from '../kind/terms';
import { joinFacts } from '../kind/text';
import { searchTexts } from './list';
import type { FindingsState } from './state';

const SEVERITY_BADGES: Readonly<Record<Severity, { badge: string; tone: Tone | null }>> = {
  CRITICAL: { badge: 'Critical', tone: 'danger' },
  HIGH: { badge: 'High', tone: 'caution' },
  MEDIUM: { badge: 'Medium', tone: 'caution' },
  LOW: { badge: 'Low', tone: null },
};

export function findingTerms(state: FindingsState): Terms {
  return {
    texts: searchTexts(state),
    toneAt(index) {
      const { dismissed, severity } = at(state.rows, index);
      return dismissed ? null : SEVERITY_BADGES[severity].tone;
    },
    foundAt(index) {
      const { id, title, rule, place, severity, dismissed } = at(state.rows, index);
      const badge = dismissed ? 'Dismissed' : SEVERITY_BADGES[severity].badge;
      return { badge, title, detail: joinFacts([rule, place]), rowId: id };
    },
  };
}
