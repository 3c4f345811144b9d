export const PROJECT_STATUSES = ['gone', 'never_loaded', 'blocked', 'loaded'] as const;
export type ProjectStatus = (typeof PROJECT_STATUSES)[number];

export const PROJECT_STATUS_LABELS: Readonly<Record<ProjectStatus, string>> = {
  gone: 'No longer there',
  never_loaded: 'Never loaded',
  blocked: 'Not settled',
  loaded: 'Loaded',
};

const NOT_THE_PROJECTS_OWN =
  /(?:^|\/)(?:node_modules|site-packages|__pycache__|lcov-report|htmlcov|\.(?:git|hg|venv|tox|nox|yarn|pnpm-store|next|nuxt|svelte-kit|turbo|cache|\w+_cache|pnp\.[\w.]+))(?:\/|$)/;

/** What a package manager or a tool put in a project's folder. It is never read, or even listed. */
export function isInstalledOrCached(path: string): boolean {
  return NOT_THE_PROJECTS_OWN.test(path);
}
