import * as z from 'zod';
import { isList, isRecord, validate } from '../../../base/validate';
import { type DataFormat, readEach } from '../../../io/formats/format';
import { counted } from '../../../protocol/text';
import { type BaselineDocument, baselineRuleSchema } from '../../findings/baseline';

// Strict, because a misspelt glob would otherwise leave a rule that suppresses more than was meant.
const ruleSchema = z.preprocess(
  (rule) =>
    isRecord(rule)
      ? Object.fromEntries(Object.entries(rule).filter(([, value]) => value !== null))
      : rule,
  baselineRuleSchema.strict(),
);

const fileSchema = z.object({
  version: z.literal([1, 2]).optional(),
  rules: z.array(ruleSchema).nullish(),
  fingerprints: z.array(z.unknown()).nullish(),
});

const FILE_KEYS = new Set(['version', 'scanner_version', 'rules', 'fingerprints']);

export const baselineFormat: DataFormat<BaselineDocument> = {
  id: 'skillspector-baseline',
  label: 'SkillSpector baseline',
  syntax: 'data',
  recognise: ([first]) => {
    if (!isRecord(first) || !('rules' in first || 'fingerprints' in first)) return false;
    const reasoned =
      isList(first.rules) && first.rules.some((rule) => isRecord(rule) && 'reason' in rule);
    return (
      reasoned || ('version' in first && Object.keys(first).every((key) => FILE_KEYS.has(key)))
    );
  },
  read: (values, context) =>
    readEach(values, context, (value, { source, warn }) => {
      const file = validate(fileSchema, value, 'SkillSpector baseline');
      const fingerprints = file.fingerprints?.length ?? 0;
      if (fingerprints > 0) {
        warn(
          `${counted(fingerprints, 'fingerprint')} cannot be applied: a fingerprint covers file content and a scanner version that no report keeps. Use glob rules, or record a decision on each finding.`,
        );
      }
      return [{ kind: 'baseline', source, baseline: { rules: file.rules ?? [], fingerprints } }];
    }),
};
