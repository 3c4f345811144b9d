import { validate } from '../../../base/validate';
import { type DataFormat, type FormatContext, readEach } from '../../../io/formats/format';
import { nameFrom } from '../../../io/formats/name-from';
import type { SkillDocument } from '../model/facts';
import { isMultiSkill, readMultiSkill } from './multi';
import { factsOf, looksLikeReport, reportSchema } from './report';

export const skillspectorFormat: DataFormat<SkillDocument> = {
  id: 'skillspector',
  label: 'SkillSpector report',
  syntax: 'data',
  recognise: ([first]) => isMultiSkill(first) || looksLikeReport(first),
  read: (values, context) => readEach(values, context, readReport),
};

function readReport(value: unknown, context: FormatContext): SkillDocument[] {
  if (isMultiSkill(value)) return readMultiSkill(value, context);
  const report = validate(reportSchema, value, 'SkillSpector report');
  const { source } = context;
  return [{ kind: 'skill', source, facts: factsOf(report, nameFrom(source)) }];
}
