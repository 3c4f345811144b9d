import { jsonDocument } from '../../base/json-text';
import { Refusal } from '../../base/refusal';
import { alertsAmong } from '../../subjects/alerts/report/result';
import { responseMembers } from '../../subjects/alerts/report/verdicts';
import { maskerFor, type TextExport } from './export';

export const scoreRisk: TextExport = {
  id: 'score-risk',
  label: 'score_risk response',
  purpose: 'Verdicts in the form that k9’s tool returns',
  role: 'report',
  extension: '.score-risk.json',
  mimeType: 'application/json',
  kinds: ['alerts'],
  output: 'text',
  write({ results, everySubject }) {
    const [subject, ...others] = alertsAmong(results.subjects);
    if (subject === undefined || others.length > 0) {
      throw new Refusal(
        'not_allowed',
        `A score_risk response holds one set of dependency alerts, and there are ${subject ? others.length + 1 : 'none'} here. Choose one, or use the result JSON, which holds them all.`,
      );
    }
    return jsonDocument(
      responseMembers(subject, maskerFor(results, everySubject), { decisions: false }),
    );
  },
};
