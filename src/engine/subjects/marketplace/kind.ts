import type { CommonView } from '../../protocol/views/subject';
import type { FindingsWorld } from '../findings/subject';
import type { SubjectKind } from '../kind/kind';
import { refuse, roleWhenShared } from '../kind/subject';
import { type List, shapeOf } from '../lists/list';
import { marketplaceSchema, type MarketplaceSubject } from './facts';
import { type MarketplaceState, marketplaceState } from './state';

declare module '../../protocol/kinds' {
  interface KindNames {
    marketplace: true;
  }
}

export interface MarketplaceView
  extends
    CommonView,
    MarketplaceState,
    Pick<MarketplaceSubject['facts'], 'description' | 'outside'> {
  readonly kind: 'marketplace';
  readonly rescan: null;
}

const NO_FINDINGS = 'A marketplace has no findings of its own. Open one of its plugins.';

const NO_ROWS: List = {
  size: 0,
  facets: [],
  sorts: [{ key: '', label: '', arrange: () => new Uint32Array() }],
  search: () => undefined,
  idAt: () => refuse(NO_FINDINGS),
  find: () => undefined,
  rowAt: () => refuse(NO_FINDINGS),
};

export const marketplaceKind: SubjectKind<
  MarketplaceSubject,
  FindingsWorld,
  MarketplaceView,
  never
> = {
  schema: marketplaceSchema,
  gates: [],
  takesBaselines: false,
  create: (_, fresh, facts) => ({ kind: 'marketplace', ...fresh, facts }),
  assess: marketplaceState,
  view: (world, subject) => ({
    kind: 'marketplace',
    ...marketplaceState(world, subject),
    description: subject.facts.description,
    outside: subject.facts.outside,
    list: shapeOf(NO_ROWS),
    dismissed: 0,
    reopened: 0,
    rescan: null,
  }),
  list: () => NO_ROWS,
  detail: () => null,
  decide: () => refuse(NO_FINDINGS),
  withoutWhatIf: () => null,
  rescan: (_, { id, name }, later) => ({ ...later, id, name }),
  splitRescan: () => null,
  selfContained: (_, subject) => ({ ...subject, role: roleWhenShared(subject) }),
  apart: (world, subject) => ({
    ...subject,
    standings: marketplaceState(world, subject).plugins.map(({ id, ...standing }) => standing),
  }),
};
