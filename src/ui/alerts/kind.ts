import { Package } from 'lucide-react';
import type { AlertsView } from '../../engine/subjects/alerts/bindings/views';
import { lazyView } from '../page/lazyView';
import type { KindDisplay } from '../subject/kind';
import { compareTones } from '../subject/urgency';

export const ALERTS: KindDisplay<AlertsView> = {
  one: 'Dependency alerts',
  many: 'Dependency alerts',
  noun: 'alert report',
  icon: Package,
  invitation: {
    question: 'What do I fix today?',
    accepts:
      'Dependabot, Trivy, Grype, OSV-Scanner, npm audit, pip-audit, govulncheck, CycloneDX or a score_risk request:',
    command: 'gh api --paginate repos/OWNER/REPO/dependabot/alerts > alerts.json',
  },
  compare: (a, b) => compareTones(a.tone, b.tone),
  Page: lazyView('first', async () => (await import('./AlertsPage')).AlertsPage),
  Detail: lazyView('later', async () => (await import('./detail/BindingDetail')).AlertsDetail),
};
