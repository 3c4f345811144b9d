import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fileInput, take } from '../../../tests/support/inputs';
import { assessServer } from '../subjects/server/score/assess';
import { assessSkill } from '../subjects/skill/assess';
import type { InputDocument } from '../workspace/adding/documents';

function outline(item: InputDocument) {
  if (item.kind === 'skill') {
    const { risk, integrity } = assessSkill(item.facts);
    return `skill ${risk.score} ${integrity.status}`;
  }
  if (item.kind !== 'mcp_server') return item.kind;
  const { score, integrity } = assessServer(item.facts);
  return `server ${score.overall} ${integrity.status}`;
}

it.each([
  ['mcts.json', ['server 76 verified']],
  ['mcts.sarif', ['server 76 verified']],
  ['skillspector.json', ['skill 52 verified']],
  ['skillspector-multi.json', ['skill 0 verified', 'skill 0 unverifiable']],
  ['skillspector.sarif', ['skill 20 computed']],
  ['finding-list.json', ['skill 97 computed']],
  ['baseline.yaml', ['baseline']],
  ['policy.yaml', ['policy']],
])('recognises %s by its content alone', async (name, expected) => {
  const text = readFileSync(
    new URL(`../../../tests/fixtures/reports/${name}`, import.meta.url),
    'utf8',
  );
  const { documents, problems } = await take(fileInput('download', text));
  expect([documents.map(outline), problems]).toEqual([expected, []]);
});
