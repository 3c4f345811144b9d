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
    question: 'Is it safe to connect?',
    accepts: 'Its source, package or tool list, a client’s settings, or an MCTS report.',
    commandMakes: 'A server’s tool list. This command starts the server:',
    command: INSPECTOR_COMMAND,
  },
  equips: true,
  compare: (a, b) => compareTones(a.tone, b.tone) || (a.score ?? 0) - (b.score ?? 0),
  Page: lazyView('first', async () => (await import('./ServerPage')).ServerPage),
  Detail: lazyView('first', async () => (await import('./ServerPage')).ServerDetail),
};
