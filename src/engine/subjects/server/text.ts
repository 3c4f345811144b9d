import { at } from '../../base/collections';
import { CATEGORIES, CATEGORY_KEYS } from '../../protocol/categories';
import { ACCEPTED } from '../../protocol/decisions';
import { PARTITION_KEYS, PARTITIONS } from '../../protocol/servers';
import { counted, formatCount, joinWithAnd } from '../../protocol/text';
import { CAPABILITY_LABELS, INPUT_LABELS, TOOL_CAPABILITIES } from '../../protocol/tools';
import { toolsOf } from './tools';
import { countBySeverity, writeFindings } from '../findings/text';
import type { Sheet } from '../kind/sheet';
import { joinFacts, trustFacts, writeDifferences } from '../kind/text';
import type { ServerResult } from './exports';

export function writeServer(sheet: Sheet, { card, facts, assessment, rows }: ServerResult): void {
  const { score, score_breakdown: breakdown, score_v2: v2, categories, integrity } = assessment;
  const partitions = PARTITION_KEYS.map((key) => `${PARTITIONS[key].label} ${breakdown[key]}`);
  const scored = CATEGORY_KEYS.filter((key) => categories[key] > 0).map(
    (key) => `${CATEGORIES[key].label} ${categories[key]}/${CATEGORIES[key].cap}`,
  );
  const tools = toolsOf(facts);
  const able = TOOL_CAPABILITIES.map((key) => {
    const { length } = tools.filter(({ capabilities }) => capabilities.includes(key));
    return length > 0 && `${CAPABILITY_LABELS[key]} ${length}`;
  });
  const outside = assessment.uncategorised;
  const graded =
    card.verdict === ACCEPTED ? 'accepted' : `grade ${assessment.grade}, ${assessment.posture}`;
  const standing = assessment.inconclusive === null ? graded : 'inconclusive';
  sheet.facts([
    ['Score', `${score.overall} of 100 (higher is better): ${standing}`],
    ['Partitions', joinFacts(partitions)],
    ['Risk v2', v2 && `${formatCount(v2.absolute_risk)} (lower is better): ${v2.risk_level}`],
    ['Categories', joinFacts([...scored, outside > 0 && `${counted(outside, 'finding')} in none`])],
    ['Findings', countBySeverity(rows)],
    ...trustFacts(integrity, assessment.inconclusive, card.reason),
    ['Note', assessment.caveat],
    ['Read', facts.scan && joinWithAnd(facts.scan.read.map((input) => INPUT_LABELS[input]))],
    ['Tools', facts.scan && tools.length > 0 && joinFacts([formatCount(tools.length), ...able])],
  ]);
  writeDifferences(sheet, integrity);
  writeFindings(sheet, rows, (index) => at(facts.findings, index).recommendation);
}
