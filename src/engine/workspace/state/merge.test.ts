import { expect, it } from 'vitest';
import { NO_THREAT_DATA } from '../../threat/model';
import { mergeWorkspaces } from './merge';
import { EMPTY_WORKSPACE } from './model';

it('keeps the VEX documents that two tabs added at once, each once', () => {
  const withVex = (...sources: string[]) => ({
    ...EMPTY_WORKSPACE,
    vex: sources.map((source) => ({ source, statements: [] })),
  });
  const { vex } = mergeWorkspaces(EMPTY_WORKSPACE, withVex('a', 'both'), {
    workspace: withVex('b', 'both'),
    threat: NO_THREAT_DATA,
    today: '2026-08-05',
  });
  expect(vex.map(({ source }) => source).sort()).toEqual(['a', 'b', 'both']);
});
