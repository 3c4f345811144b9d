import { Store } from 'lucide-react';
import type { MarketplaceView } from '../../engine/subjects/marketplace/kind';
import { lazyView } from '../page/lazyView';
import type { KindDisplay } from '../subject/kind';
import { compareTones } from '../subject/urgency';

export const MARKETPLACE: KindDisplay<MarketplaceView> = {
  one: 'Marketplace',
  many: 'Marketplaces',
  noun: 'marketplace',
  icon: Store,
  compare: (a, b) => compareTones(a.tone, b.tone),
  Page: lazyView('first', async () => (await import('./MarketplacePage')).MarketplacePage),
};
