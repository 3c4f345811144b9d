// What the empty page does not need: react-aria, the charts and every view of a workspace.
import { lazy } from 'react';

export const Workspace = lazy(async () => ({ default: (await import('./Workspace')).Workspace }));
export const WorkspaceTools = lazy(async () => ({
  default: (await import('./WorkspaceTools')).WorkspaceTools,
}));
export const Dialogs = lazy(async () => ({ default: (await import('./Dialogs')).Dialogs }));

/** Fetches them while the worker reads. A failure shows later, when the view is wanted. */
export function prefetchViews(): void {
  void Promise.allSettled([
    import('./Workspace'),
    import('./WorkspaceTools'),
    import('./Dialogs'),
    import('../alerts/AlertsPage'),
    import('../findings/RadarPlot'),
  ]);
}
