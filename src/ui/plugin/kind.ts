import { Blocks } from 'lucide-react';
import type { PluginView } from '../../engine/subjects/plugin/view';
import { lazyView } from '../page/lazyView';
import { SKILL } from '../skill/kind';
import type { KindDisplay } from '../subject/kind';

export const PLUGIN: KindDisplay<PluginView> = {
  one: 'Plugin',
  many: 'Plugins',
  noun: 'plugin',
  icon: Blocks,
  nests: true,
  equips: true,
  compare: SKILL.compare,
  Page: lazyView('first', async () => (await import('./PluginPage')).PluginPage),
  Detail: lazyView('first', async () => (await import('./PluginPage')).SkillDetail),
  ranking: {
    tab: 'plugins',
    label: 'Plugins by risk',
    List: lazyView('first', async () => (await import('./PluginPage')).PluginRanking),
  },
};
