import { lazyView } from '../page/lazyView';
import '../findings/lazyRadar';

export const Workspace = lazyView('first', async () => (await import('./Workspace')).Workspace);
export const WorkspaceTools = lazyView(
  'first',
  async () => (await import('./WorkspaceTools')).WorkspaceTools,
);
export const Dialogs = lazyView('later', async () => (await import('./Dialogs')).Dialogs);
export const ThreatDialog = lazyView(
  'later',
  async () => (await import('../threat/ThreatDialog')).ThreatDialog,
);
export const ShareDialog = lazyView(
  'later',
  async () => (await import('../share/ShareDialog')).ShareDialog,
);
