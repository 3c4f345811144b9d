import type { ReactNode } from 'react';
import type { PageSummary } from '../../worker/api';
import { Notice } from '../kit/Notice';

export function SharedView({ summary }: { summary: PageSummary }): ReactNode {
  return summary.shared && <Notice title="Shared view." />;
}
