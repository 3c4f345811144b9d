import type { Selection } from '../../../engine/protocol/query';
import { counted } from '../../../engine/protocol/text';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import type { Route } from '../../route/route';
import type { Target } from '../../state/dialogs';
import { contextName } from '../parts/words';

interface Scope {
  readonly value: string;
  readonly label: string;
  readonly selection: Selection;
}

/** What an edit can apply to. `usual` is the narrowest thing that the user has picked out. */
export function scopesOf(
  contexts: AlertsView['contexts'],
  { row, query }: Route,
  selected: Target | null,
): { scopes: Scope[]; usual: Scope } {
  const narrowed = query.search !== '' || Object.keys(query.filters).length > 0;
  const filtered: Scope = {
    value: 'filtered',
    label: narrowed ? 'Everything filtered' : 'Every verdict',
    selection: { kind: 'query', query },
  };
  const picked: Scope[] = [];
  if (selected) {
    const label = `The selection (${counted(selected.count, 'row')})`;
    picked.push({ value: 'selected', label, selection: selected.selection });
  }
  if (row !== null) {
    picked.push({ value: 'row', label: 'The open row', selection: { kind: 'rows', ids: [row] } });
  }
  const whole = contexts.map(({ id }): Scope => ({
    value: `context:${id}`,
    label: id === '' ? contextName(id) : `Context: ${id}`,
    selection: { kind: 'context', context: id },
  }));
  return { scopes: [...picked, filtered, ...whole], usual: picked[0] ?? filtered };
}
