import { Store } from 'lucide-react';
import { compareTones } from '../../engine/protocol/views/summary';
import type { MarketplaceView } from '../../engine/subjects/marketplace/kind';
import { lazyView } from '../page/lazyView';
import type { KindDisplay } from '../subject/kind';

export const MARKETPLACE: KindDisplay<MarketplaceView> = {
  one: 'Marketplace',
  many: 'Marketplaces',
  noun: 'marketplace',
  icon: Store,
  compare: (a, b) => compareTones(a.tone, b.tone),
  Page: lazyView('first', async () => (await import('./MarketplacePage')).MarketplacePage),
};
