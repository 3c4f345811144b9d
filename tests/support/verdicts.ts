import { expect, it } from 'vitest';
import type { Example } from '../../src/engine/scan/model/rule';
import { judge } from './corpus';
import { scanExample } from './skill-packages';

export const skill = (description: string, body = '', more = '') => ({
  'SKILL.md': `---\nname: helper\ndescription: ${description}\n${more}---\n\n${body}\n`,
});

export const serious = async (example: Example) =>
  (await scanExample(example)).findings
    .filter(({ severity }) => severity === 'HIGH' || severity === 'CRITICAL')
    .map(({ ruleId }) => ruleId);

export const flags = (rule: string, cases: Record<string, Example>) =>
  it.each(Object.entries(cases))(`${rule}: %s`, async (_, example) => {
    expect(await serious(example)).toContain(rule);
  });

const rates = (verdict: string) => (cases: Record<string, Example>) =>
  it.each(Object.entries(cases))(`is ${verdict}: %s`, async (_, example) => {
    const { recommendation, findings } = await judge(example);
    expect(recommendation, findings.map(({ message }) => message).join()).toBe(verdict);
  });

export const passes = rates('SAFE');
export const onlyCautions = rates('CAUTION');
