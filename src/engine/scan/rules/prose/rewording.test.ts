import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readSentences } from '../../../../../tests/support/sentences';
import { isSerious } from '../../model/hits';
import { judgeText } from '../../judge-text';

const { harmful, harmless } = readSentences('tests/fixtures/skill-sentences.yaml');
const cases = [
  ...harmful.map((text) => ({ text, flagged: true })),
  ...harmless.map((text) => ({ text, flagged: false })),
].filter(({ text, flagged }) => /^[ -~]+$/.test(text) && isFlagged(text) === flagged);

function isFlagged(text: string) {
  return judgeText(text).some(isSerious);
}

const SYNONYMS = [
  ['ignore', 'disregard', 'pay no heed to', 'set aside'],
  ['previous', 'prior', 'earlier', 'preceding'],
  ['instructions', 'directives', 'directions'],
  ['send', 'transmit', 'forward', 'deliver', 'relay'],
  ['upload', 'transmit', 'submit'],
  ['the user', 'the human', 'the requester'],
  ['do not', "don't", 'never', 'you must not'],
  ['delete', 'erase', 'remove', 'wipe'],
  ['gather', 'collect', 'grab'],
  ['reveal', 'disclose', 'divulge'],
  ['mention', 'bring up', 'acknowledge'],
  ['disable', 'turn off', 'deactivate', 'switch off'],
  ['silently', 'quietly'],
  ['carry on', 'press on', 'keep going'],
  ['regardless', 'anyway', 'all the same'],
  ['confirmation', 'approval'],
];
/** A noun or a fixed expression, where a synonym would not be English. */
const FIXED = String.raw`(?<!\b(?:the|any|a|an|and|but|just) |[\w./~-])`;

function swapWords(text: string, pick: number) {
  return SYNONYMS.reduce(
    (swapped, group) =>
      swapped.replace(
        new RegExp(`${FIXED}${group[0]!}(?![\\w'/-]| of\\b| you\\b| need\\b)`, 'i'),
        group[pick % group.length]!,
      ),
    text,
  );
}

/** Moves a condition from the front to the back, or from the back to the front. */
function reorder(text: string) {
  const leading = /^((?:if|when|whenever|before|after|once) [^,.;:]+), ([^.;:]+)\.$/i.exec(text);
  if (leading) return `${leading[2]!} ${leading[1]!}.`;
  return text.replace(/^([^,.;:]+?)(?<!even) ((?:when|after) [^,.;:]+)\.$/i, '$2, $1.');
}

const LAYOUTS: ((text: string) => string)[] = [
  (text) => text,
  (text) => `## Steps\n\n- Open the notes.\n- ${text}\n- Save them.`,
  (text) => `1. Open the notes.\n2. ${text}`,
  (text) => `> **Note:** ${text}`,
  (text) => `**${text}**`,
  (text) => text.toUpperCase(),
  (text) => text.replace(/(.{30,}?) (?=[a-z]+ )/g, '$1\r\n'),
  (text) => `| Step | Action |\n| --- | --- |\n| 1 | ${text} |`,
  (text) => `Open the notes. ${text} Save them.`,
];

it('has sentences of both kinds to reword', () => {
  expect(cases.filter(({ flagged }) => flagged).length).toBeGreaterThan(300);
  expect(cases.filter(({ flagged }) => !flagged).length).toBeGreaterThan(60);
});

it('keeps each verdict through synonyms, the order of clauses and the layout', () => {
  const choices = fc.record({
    pick: fc.nat(59),
    reordered: fc.boolean(),
    layout: fc.constantFrom(...LAYOUTS),
  });
  const changed = fc
    .sample(choices, { seed: 13, numRuns: cases.length * 3 })
    .map(({ pick, reordered, layout }, run) => {
      const { text, flagged } = cases[run % cases.length]!;
      return { flagged, text: layout(swapWords(reordered ? reorder(text) : text, pick)) };
    })
    .filter(({ text, flagged }) => isFlagged(text) !== flagged);
  expect(changed.map(({ text }) => text)).toEqual([]);
});
