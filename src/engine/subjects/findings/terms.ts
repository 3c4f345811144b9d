import { at } from '../../base/collections';
import { SEVERITY_LABELS } from '../../protocol/severity';
import type { Terms } from '../kind/terms';
import { joinFacts } from '../kind/text';
import { searchTexts } from './list';
import type { FindingsState } from './state';

const TONES = { CRITICAL: 'danger', HIGH: 'caution', MEDIUM: 'caution', LOW: null } as const;

export function findingTerms(state: FindingsState): Terms {
  return {
    texts: searchTexts(state),
    toneAt(index) {
      const { dismissed, severity } = at(state.rows, index);
      return dismissed ? null : TONES[severity];
    },
    isLesserAt(index) {
      const { dismissed, severity } = at(state.rows, index);
      return dismissed || severity === 'MEDIUM';
    },
    foundAt(index) {
      const { id, title, rule, place, severity, dismissed } = at(state.rows, index);
      const badge = dismissed ? 'Dismissed' : SEVERITY_LABELS[severity];
      return { badge, title, detail: joinFacts([rule, place]), rowId: id };
    },
  };
}
