import type { Assessed } from '../protocol/integrity';
import { defineGate, defineSetting, type Gate } from './gate';
import type { PolicyKey } from './model';

const failOnMismatch: Gate<{ assessment: Assessed }> = defineGate({
  key: 'fail_on_mismatch',
  label: 'Fail on mismatch',
  help: 'Fail a report whose stated scores do not follow from its findings.',
  input: { type: 'switch' },
  measure: 'Integrity',
  judge: (_, { assessment: { integrity } }) => {
    const [first] = integrity.differences;
    const failed = integrity.status === 'mismatch';
    const example =
      failed && first
        ? ` ${first.field} is stated as ${first.stated} and recomputed as ${first.recomputed}.`
        : '';
    return [
      {
        value: integrity.status,
        limit: 'no mismatch',
        shortfall: Number(failed),
        message: integrity.explanation + example,
      },
    ];
  },
});

const failOnInconclusive: Gate<{ assessment: Assessed }> = defineGate({
  key: 'fail_on_inconclusive',
  label: 'Fail on inconclusive',
  help: 'Fail when something was not inspected, so that the result cannot be taken as clean.',
  input: { type: 'switch' },
  measure: 'Result',
  judge: (_, { assessment: { inconclusive } }) => [
    {
      value: inconclusive === null ? 'conclusive' : 'inconclusive',
      limit: 'conclusive',
      shortfall: Number(inconclusive !== null),
      message:
        inconclusive === null
          ? 'The result is conclusive.'
          : `The result is inconclusive. ${inconclusive}`,
    },
  ],
});

/** These judge every kind of subject. */
export const COMMON_GATES = [failOnMismatch, failOnInconclusive];

/** Keys that steer MCTS while it scans. They are accepted so that one file serves both programs. */
export const SCAN_SETTINGS: readonly Gate[] = (
  [
    'collapse_template_severity',
    'enforce_bronze_facts',
    'require_auth_env_for_sensitive',
  ] satisfies PolicyKey[]
).map((key) =>
  defineSetting(
    { key, label: key, help: 'Used by MCTS while it scans.', input: { type: 'switch' } },
    () => `${key} takes effect while MCTS scans, so it can never fail a finished report.`,
  ),
);
