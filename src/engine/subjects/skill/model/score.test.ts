import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readSkill } from '../../../../../tests/support/read-reports';
import { SEVERITIES } from '../../../protocol/severity';
import { assessSkill } from '../assess';
import { bandOf, finishSum } from './score';

const list = (severities: (string | undefined)[], scripts = false) =>
  readSkill({
    has_executable_scripts: scripts,
    findings: severities.map((severity) => ({ severity })),
  });

describe('the published formula', () => {
  it.each([
    [['critical', 'high', 'medium'], false, 85, 'CRITICAL', 'DO_NOT_INSTALL'],
    [['CRITICAL', 'CRITICAL', 'CRITICAL'], false, 100, 'CRITICAL', 'DO_NOT_INSTALL'],
    [['CRITICAL', 'MEDIUM', 'MEDIUM'], false, 70, 'HIGH', 'DO_NOT_INSTALL'],
    [['CRITICAL', 'MEDIUM', 'MEDIUM'], true, 91, 'CRITICAL', 'DO_NOT_INSTALL'],
    [['CRITICAL'], false, 50, 'MEDIUM', 'CAUTION'],
    [['High'], true, 32, 'MEDIUM', 'CAUTION'],
    [['medium', 'medium'], false, 20, 'LOW', 'SAFE'],
    [[undefined], false, 5, 'LOW', 'SAFE'],
    [[], true, 0, 'LOW', 'SAFE'],
  ])('scores %j (scripts: %s) as %i', (severities, scripts, score, severity, recommendation) => {
    const { risk, integrity, published } = assessSkill(list(severities, scripts));
    expect(risk).toEqual({ score, severity, recommendation });
    expect([integrity.status, published]).toEqual(['computed', null]);
  });

  it.each([
    [20, 'LOW'],
    [21, 'MEDIUM'],
    [50, 'MEDIUM'],
    [51, 'HIGH'],
    [80, 'HIGH'],
    [81, 'CRITICAL'],
  ])('puts %i in the band %s', (score, severity) => {
    expect(bandOf(score).severity).toBe(severity);
  });

  it('drops the fraction after multiplying, so that a base of 63 gives 81', () => {
    const tally = { formula: '', entries: [], points: [], total: 63, multiplied: true };
    expect(finishSum(tally).result).toMatchObject({ score: 81, severity: 'CRITICAL' });
  });

  it('spells out the sum', () => {
    expect(assessSkill(list(['critical', 'high', 'high'], true)).sum).toMatchObject({
      points: [50, 25, 25],
      terms: [
        { label: '1 critical finding', value: '+50' },
        { label: '2 high findings', value: '+50' },
        { label: 'Executable scripts', value: '× 1.3' },
        { label: 'Total of 130', value: 'capped at 100' },
      ],
    });
  });

  it('scores findings that are left out as if they had never been there', () => {
    const finding = fc.record({ severity: fc.constantFrom(...SEVERITIES), gone: fc.boolean() });
    fc.assert(
      fc.property(fc.array(finding, { maxLength: 6 }), fc.boolean(), (findings, scripts) => {
        const without = new Set(findings.flatMap(({ gone }, index) => (gone ? [index] : [])));
        const all = list(
          findings.map(({ severity }) => severity),
          scripts,
        );
        const rest = list(
          findings.filter(({ gone }) => !gone).map(({ severity }) => severity),
          scripts,
        );
        expect(assessSkill(all, without).risk).toEqual(assessSkill(rest).risk);
      }),
    );
  });

  it('never calls a skill SAFE when a file was not inspected', () => {
    const file = { path: 'tool.bin', bytes: 9, executable: true, reason: 'Encrypted' };
    const unread = assessSkill({ ...list([]), files: [{ ...file, status: 'not_inspected' }] });
    expect(unread.risk).toEqual({ score: 0, severity: 'LOW', recommendation: 'CAUTION' });
    expect(unread.inconclusive).toBe('1 file was not inspected (tool.bin: Encrypted).');
    expect(
      assessSkill({ ...list([]), files: [{ ...file, status: 'inert' }] }).inconclusive,
    ).toBeNull();
  });
});
