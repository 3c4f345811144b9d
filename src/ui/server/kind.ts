import { Server } from 'lucide-react';
import type { ServerView } from '../../engine/subjects/server/view';
import { lazyView } from '../page/lazyView';
import type { KindDisplay } from '../subject/kind';
import { compareTones } from '../subject/urgency';

export const SERVER: KindDisplay<ServerView> = {
  one: 'MCP server',
  many: 'MCP servers',
  noun: 'MCP server',
  icon: Server,
  invitation: {
    question: 'Does it pass our gates?',
    accepts: 'An MCTS report, as JSON or SARIF. Its scores are recomputed and checked:',
    command: 'mcts scan ./my-server -o server.json',
  },
  compare: (a, b) => compareTones(a.tone, b.tone) || (a.score ?? 0) - (b.score ?? 0),
  Page: lazyView('first', async () => (await import('./ServerPage')).ServerPage),
  Detail: lazyView('first', async () => (await import('./ServerPage')).ServerDetail),
};
