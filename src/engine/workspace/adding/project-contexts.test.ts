import { describe, expect, it } from 'vitest';
import { APP, type Source, statuses, withSource } from '../../../../tests/support/project-evidence';
import { npmProject } from '../../../../tests/support/projects';
import { must, onlyId, rowsOf, viewOf } from '../../../../tests/support/session';
import { ALL_ROWS } from '../../protocol/query';

describe('execution contexts', () => {
  const contexts = (...entries: object[]) => ({
    'risk-context.yaml': JSON.stringify({ schema_version: '1.1', execution_contexts: entries }),
  });
  const over = (id: string, ...include: string[]) => ({
    id,
    paths: { include },
    asset_context: { lifecycle: 'production' },
  });
  const TWO = contexts(
    over('api', 'src/**', 'package-lock.json'),
    over('jobs', 'jobs/**', 'package-lock.json'),
  );
  const SOURCE = { ...APP, 'jobs/run.js': 'require("spare")' };
  const ALERTS = [{ name: 'query' }, { name: 'left' }];

  it('judges each by its own paths', async () => {
    expect(statuses(await withSource(SOURCE, ALERTS, TWO))).toEqual({
      'query api': 'loaded',
      'query jobs': 'never_loaded',
      'left api': 'never_loaded',
      'left jobs': 'loaded',
    });
  });

  it.each(['require("../jobs/run")', 'fork("jobs/run.js")'])(
    'follows %s out of them',
    async (code) => {
      expect(
        statuses(await withSource({ ...SOURCE, 'src/b.js': code }, ALERTS, TWO))['left api'],
      ).toBe('loaded');
    },
  );

  it.each<[Source, string]>([
    [npmProject({}, { scripts: { lint: 'spare .' } }), 'never_loaded'],
    [{ '.eslintrc': 'plugins: [spare]' }, 'never_loaded'],
    [npmProject({}, { scripts: { start: 'spare .' } }), 'blocked'],
    [{ '.babelrc': '{"plugins": ["spare"]}' }, 'blocked'],
    [{ 'vite.config.js': 'import "spare"' }, 'loaded'],
  ])(
    'counts another context’s settings if they build or start this one: %j',
    async (more, status) => {
      const tools = { ...over('tools'), paths: { include: ['**'], exclude: ['src/**'] } };
      const split = contexts(over('api', 'src/**', 'package-lock.json'), tools);
      const found = statuses(await withSource({ ...APP, ...more }, ALERTS, split));
      expect(found['left api']).toBe(status);
      expect(found['left tools']).not.toBe('never_loaded');
    },
  );

  it('counts a list with the context that reads it', async () => {
    const source = {
      ...APP,
      'src/b.js': 'read("on.txt")',
      'jobs/a.js': '',
      'jobs/on.txt': 'spare',
    };
    expect(statuses(await withSource(source, ALERTS, TWO))).toMatchObject({
      'left api': 'blocked',
      'left jobs': 'never_loaded',
    });
  });

  it('counts the files of a context that the alert is not bound to', async () => {
    const one = contexts(over('api', 'src/**', 'package-lock.json'), over('jobs', 'jobs/**'));
    expect(statuses(await withSource(SOURCE, ALERTS, one))['left api']).toBe('loaded');
  });

  it('falls back on the whole project once the paths change', async () => {
    const session = await withSource(SOURCE, ALERTS, TWO);
    const { riskContext } = viewOf(session, 'alerts');
    const wider = riskContext!.contexts.map((context) => ({ ...context, include: ['**'] }));
    must(session, {
      type: 'setContexts',
      subjectId: onlyId(session),
      riskContext: { contexts: wider },
    });
    expect(new Set(Object.values(statuses(session)))).toEqual(new Set(['loaded']));
    expect(viewOf(session, 'alerts').project?.contextsChanged).toBe(true);
  });

  it.each([
    ['test/a.test.js', 'development'],
    ['src/b.js', 'unknown'],
  ])('gives a development dependency that %s imports the scope %s', async (file, scope) => {
    const session = await withSource({ ...APP, [file]: 'require("checker")' }, [
      { name: 'checker' },
    ]);
    const detail = session.queries.detail(onlyId(session), rowsOf(session)[0]!.id, ALL_ROWS);
    expect(detail).toMatchObject({ alert: { details: { manifests: [{ scope }] } } });
  });
});
