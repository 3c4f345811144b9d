import { ALL_ROWS, type RowQuery } from '../../engine/protocol/query';

/** The view that the URL fragment describes. */
export interface Route {
  /** Null for the pages that span all subjects. */
  readonly subject: string | null;
  /** Empty for the first tab. */
  readonly tab: string;
  readonly query: RowQuery;
  /** The row whose detail is open. */
  readonly row: string | null;
  /** The source file that is open, and the line to show. */
  readonly file: string | null;
  readonly line: number | null;
}

export const OVERVIEW: Route = {
  subject: null,
  tab: '',
  query: ALL_ROWS,
  row: null,
  file: null,
  line: null,
};
export const POLICY: Route = { ...OVERVIEW, tab: 'policy' };
export const SET_UP: Route = { ...OVERVIEW, tab: 'set-up' };

export function subjectRoute(subject: string, rest?: Partial<Route>): Route {
  return { ...OVERVIEW, subject, ...rest };
}

const FILTER_PREFIX = 'f.';
const WORD = /^[a-z][a-z0-9_-]{0,39}$/i;
/** These say where a shared view comes from, and stay in the fragment as the view changes. */
const SHARING_KEYS = ['share', 'src'];

function parametersOf(fragment: string): URLSearchParams {
  return new URLSearchParams(fragment.replace(/^#/, ''));
}

export function parseRoute(fragment: string): Route {
  const parameters = parametersOf(fragment);
  const text = (key: string): string | null => parameters.get(key) || null;
  const word = (key: string): string => WORD.exec(parameters.get(key) ?? '')?.[0] ?? '';
  const filters = [...new Set(parameters.keys())]
    .filter((key) => key.startsWith(FILTER_PREFIX) && WORD.test(key.slice(FILTER_PREFIX.length)))
    .map((key) => [key.slice(FILTER_PREFIX.length), [...new Set(parameters.getAll(key))]] as const);
  return {
    subject: text('subject'),
    tab: word('tab'),
    query: {
      search: text('q') ?? '',
      filters: Object.fromEntries(filters),
      sort: word('sort'),
      reversed: text('reversed') === '1',
    },
    row: text('row'),
    file: text('file'),
    line: /^[1-9]\d{0,8}$/.test(text('line') ?? '') ? Number(text('line')) : null,
  };
}

/** `current` is the fragment whose sharing keys are kept. */
export function formatRoute(route: Route, current = ''): string {
  const { subject, tab, query, row, file, line } = route;
  const parameters = new URLSearchParams();
  const set = (key: string, value: string | null): void => {
    if (value) parameters.set(key, value);
  };
  set('subject', subject);
  set('tab', tab);
  set('q', query.search);
  for (const [facet, values] of Object.entries(query.filters)) {
    for (const value of values) parameters.append(FILTER_PREFIX + facet, value);
  }
  set('sort', query.sort);
  set('reversed', query.reversed ? '1' : null);
  set('row', row);
  set('file', file);
  set('line', line === null ? null : String(line));
  const kept = parametersOf(current);
  for (const key of SHARING_KEYS) set(key, kept.get(key));
  return `#${parameters.toString()}`;
}

/** An empty list of values lifts the filter. */
export function withFilter(query: RowQuery, facet: string, values: readonly string[]): RowQuery {
  const others = Object.entries(query.filters).filter(([key]) => key !== facet);
  const filters = values.length > 0 ? [...others, [facet, values] as const] : others;
  return { ...query, filters: Object.fromEntries(filters) };
}
