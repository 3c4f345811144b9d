import { expect, it } from 'vitest';
import { listFolder } from '../src/cli/system/disk';
import { assessPlugin } from '../src/engine/subjects/plugin/assess';
import { assessSkill } from '../src/engine/subjects/skill/assess';
import { take } from './support/inputs';

it.each([
  ['cr-line-ends', 'DO_NOT_INSTALL', 'environment-sent'],
  ['auto-start/mcp-flat', 'DO_NOT_INSTALL', 'download-and-run'],
  ['auto-start/monitor', 'DO_NOT_INSTALL', 'download-and-run'],
  ['permission-grants/at-ref', 'CAUTION', 'instructed-credential-access'],
  ['permission-grants/bash-bare', 'SAFE', 'wildcard-permission'],
  ['permission-grants/command-file-tools', 'SAFE', 'wildcard-permission'],
  ['permission-grants/decision-behavior', 'CAUTION', 'settings-remove-approvals'],
])('rates %s %s, for %s', async (path, recommendation, ruleId) => {
  const { documents } = await take({
    kind: 'folder',
    path,
    files: listFolder(`tests/fixtures/cases/${path}`),
  });
  const scanned = documents.filter(
    (document) => document.kind === 'skill' || document.kind === 'plugin',
  );
  expect(scanned).not.toEqual([]);
  for (const document of scanned) {
    const { risk } =
      document.kind === 'plugin' ? assessPlugin(document.facts) : assessSkill(document.facts);
    const rules = document.facts.findings.map((finding) => finding.ruleId);
    expect([risk.recommendation, rules[0]]).toEqual([recommendation, ruleId]);
    expect(new Set(rules).size).toBe(rules.length);
  }
});
