import { describe, expect, it } from 'vitest';
import type { EmbeddedThreat, KevEntry, ThreatData } from '../../../threat/model';
import type { Alert } from './facts';
import { readThreats } from './reading';
import { excerptThreat } from './threat-excerpt';

const [A, B, C] = ['CVE-2031-0001', 'CVE-2031-0002', 'CVE-2031-0003'];
const GHSA = 'GHSA-2222-3333-4444';
const origin = { source: 'feed', date: '2031-02-01', complete: true };

function threat(
  percentiles: Record<string, number>,
  kev: KevEntry[] | null = [],
  aliases: ThreatData['aliases'] = [],
): ThreatData {
  const cves = Object.keys(percentiles);
  return {
    kev: kev && { ...origin, entries: kev },
    epss: {
      ...origin,
      cves,
      percentiles: Object.values(percentiles),
      probabilities: cves.map(() => 0.999),
    },
    aliases,
  };
}

function alert(vulnId: string, aliases: string[] = [], embedded?: EmbeddedThreat[]): Alert {
  const details = {
    ecosystem: 'npm',
    packageName: 'w',
    versions: [],
    fixVersions: [],
    manifests: [],
    embedded,
  };
  return { key: `npm:w:${vulnId}`, vulnId, aliases, details };
}

function read(subject: Alert, data: ThreatData) {
  const [reading] = readThreats([subject], data);
  expect(readThreats([subject], excerptThreat(data, [subject]))).toEqual([reading]);
  return reading;
}

describe('the threat signal', () => {
  it.each([
    [0.99, 'epss_high'],
    [0.98999, 'watch'],
    [0.9, 'watch'],
    [0.89999, 'quiet'],
    [0, 'quiet'],
  ])('reads percentile %d as %s, whatever the probability', (percentile, signal) => {
    expect(read(alert(A), threat({ [A]: percentile }))?.signal).toBe(signal);
  });

  it('counts quiet as watch without a KEV catalogue', () => {
    expect(read(alert(A), threat({ [A]: 0.2 }, null))?.signal).toBe('watch');
  });

  it('has no reading for an id that neither feed holds', () => {
    expect(read(alert(A), threat({ [B]: 0.2 }))).toMatchObject({
      signal: 'none',
      id: null,
      percentile: null,
    });
  });

  it('uses the alias with the strongest signal, then the higher percentile', () => {
    const kev = [{ cve: C, dateAdded: null, ransomware: false }];
    expect(read(alert(GHSA, [A, B, C]), threat({ [A]: 0.999, [C]: 0.1 }, kev))).toMatchObject({
      signal: 'kev',
      id: C,
    });
    expect(read(alert(A, [B]), threat({ [A]: 0.3, [B]: 0.4 }))?.id).toBe(B);
    expect(read(alert(A, [B]), threat({ [A]: 0.3, [B]: 0.3 }))?.id).toBe(A);
  });

  it('follows resolved aliases and the CVE inside a distribution id', () => {
    const data = threat({ [B]: 0.995 }, [], [{ id: GHSA, aliases: [A, B] }]);
    expect(read(alert(GHSA), data)?.id).toBe(B);
    expect(read(alert(A), data)?.id).toBe(B);
    expect(read(alert(`UBUNTU-${B}`), data)?.id).toBe(B);
  });

  it('does not tie together the flaws of one distribution advisory', () => {
    expect(
      read(alert(A), threat({ [B]: 0.995 }, [], [{ id: 'DSA-1-1', aliases: [A, B] }]))?.signal,
    ).toBe('none');
  });

  it('lets loaded feeds win over embedded values, unless the listing is newer than the catalogue', () => {
    const claim = (dateAdded: string) =>
      alert(A, [], [{ id: A, percentile: 0.999, kev: { dateAdded, ransomware: true } }]);
    expect(read(claim('2031-01-01'), threat({}, null))?.signal).toBe('ransomware');
    expect(read(claim('2031-01-01'), threat({ [A]: 0.1 }))?.signal).toBe('quiet');
    expect(read(claim('2031-01-01'), threat({}))?.signal).toBe('epss_high');
    expect(read(claim('2031-02-02'), threat({ [A]: 0.1 }))?.signal).toBe('ransomware');
  });
});
