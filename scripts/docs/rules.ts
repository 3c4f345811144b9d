import { format } from 'prettier';
import { groupBy } from '../../src/engine/base/collections';
import { type Example, FAMILIES, type RuleInfo } from '../../src/engine/scan/model/rule';
import { CATALOGUE } from '../../src/engine/scan/catalogue';
import { CATEGORIES } from '../../src/engine/protocol/categories';
import { makeVisible, truncate } from '../../src/engine/protocol/text';

const EXAMPLE_LENGTH = 160;

/** The text of docs/rules.md. */
export function describeRules(): Promise<string> {
  const byFamily = groupBy(CATALOGUE, ({ family }) => family);
  const families = FAMILIES.flatMap((family) => {
    const rules = byFamily.get(family);
    return rules === undefined ? [] : [{ family, rules }];
  });
  const blocks = [
    '# Skill scanner rules',
    '<!-- Written by `npm run docs:rules`. Change the rules, not this page. -->',
    `There are ${CATALOGUE.length} rules. The severity given is the usual one; context can raise or lower it. ` +
      'Each example is one of the tests of its rule. [The scanner](scanner.md) explains how they are applied.',
    [
      '| Family | Rules |',
      '| --- | --- |',
      ...families.map(({ family, rules }) => `| ${family} | ${rules.map(linkTo).join(', ')} |`),
    ].join('\n'),
    ...families.flatMap(({ family, rules }) => [`## ${family}`, ...rules.map(describeRule)]),
  ];
  return format(blocks.join('\n\n'), { parser: 'markdown' });
}

function linkTo({ id }: RuleInfo): string {
  return `[${id}](#${id})`;
}

function describeRule(rule: RuleInfo): string {
  return [
    `### ${rule.id}`,
    '',
    `**${rule.title}.** ${rule.reason} ${rule.remedy}`,
    '',
    `- ${rule.severity}; radar axis ${CATEGORIES[rule.category].label}; ${rule.references.join(', ')}`,
    `- Matches: ${describeExample(rule.examples.match[0])}`,
    `- Does not match: ${describeExample(rule.examples.noMatch[0])}`,
  ].join('\n');
}

function describeExample(example: Example = {}): string {
  const files = Object.entries(example).map(([path, content]) => {
    const name = code(path);
    if (typeof content === 'string') return content === '' ? name : `${name} with ${code(content)}`;
    return 'link' in content ? `${name}, a link to ${code(content.link)}` : `${name} (binary)`;
  });
  return files.join('; ');
}

function code(text: string): string {
  const line = makeVisible(text.trim()).replace(/\n+/g, ' ⏎ ').replace(/\s+/g, ' ');
  const shown = truncate(line, EXAMPLE_LENGTH);
  return shown.includes('`') ? `\`\`\`\` ${shown} \`\`\`\`` : `\`${shown}\``;
}
