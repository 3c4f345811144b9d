import { validate } from '../common/validate';
import { factsOf, looksLikeReport, reportSchema } from '../skills/skillspector/report';
import type { DataFormat, FormatContext, InputDocument } from './format';
import { nameFrom } from './name-from';
import { readEach } from './read-each';
import { isMultiSkill, readMultiSkill } from './skillspector-multi';

export const skillspectorFormat: DataFormat = {
  id: 'skillspector',
  label: 'SkillSpector report',
  syntax: 'data',
  recognise: ([first]) => isMultiSkill(first) || looksLikeReport(first),
  read: (values, context) => readEach(values, context, readReport),
};

function readReport(value: unknown, context: FormatContext): InputDocument[] {
  if (isMultiSkill(value)) return readMultiSkill(value, context);
  const report = validate(reportSchema, value, 'SkillSpector report');
  const { source } = context;
  return [{ kind: 'skill', source, facts: factsOf(report, nameFrom(source)) }];
}
