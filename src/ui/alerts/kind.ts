import { Package } from 'lucide-react';
import { lazy } from 'react';
import { compareTones } from '../../engine/protocol/views/summary';
import type { AlertsView } from '../../engine/subjects/alerts/bindings/views';
import { lazyView } from '../page/lazyView';
import type { KindDisplay } from '../subject/kind';

export const ALERTS: KindDisplay<AlertsView> = {
  one: 'Dependency alerts',
  many: 'Dependency alerts',
  noun: 'alert report',
  icon: Package,
  invitation: {
    question: 'What do I fix today?',
    accepts: 'The report of Dependabot, Trivy, Snyk, npm audit or another scanner.',
    commandMakes: 'Dependabot’s alerts, or the report of another dependency scanner:',
    command: 'gh api --paginate repos/OWNER/REPO/dependabot/alerts > alerts.json',
    MoreCommands: lazy(() => import('./ScannerCommands')),
  },
  compare: (a, b) => compareTones(a.tone, b.tone),
  Page: lazyView('first', async () => (await import('./AlertsPage')).AlertsPage),
  Detail: lazyView('later', async () => (await import('./detail/BindingDetail')).AlertsDetail),
};
