import { Server } from 'lucide-react';
import { compareTones } from '../../engine/protocol/views/summary';
import type { ServerView } from '../../engine/subjects/server/view';
import { lazyView } from '../page/lazyView';
import type { KindDisplay } from '../subject/kind';

export const INSPECTOR_COMMAND =
  'npx @modelcontextprotocol/inspector --cli node server.js --method tools/list > my-server.json';

export const SERVER: KindDisplay<ServerView> = {
  one: 'MCP server',
  many: 'MCP servers',
  noun: 'MCP server',
  icon: Server,
  invitation: {
    question: 'Does it pass our gates?',
    accepts:
      'Its source or package, a client’s settings or an MCTS report. Or its tool list, which this command saves by starting it:',
    command: INSPECTOR_COMMAND,
  },
  equips: true,
  compare: (a, b) => compareTones(a.tone, b.tone) || (a.score ?? 0) - (b.score ?? 0),
  Page: lazyView('first', async () => (await import('./ServerPage')).ServerPage),
  Detail: lazyView('first', async () => (await import('./ServerPage')).ServerDetail),
};
