import { expect, it } from 'vitest';
import { scanExample } from '../../../../tests/support/skill-packages';
import { Masker } from '../masking/masker';
import { withoutUncitedText } from './clues';

it('learns secrets from cited files, and not from the samples in others', async () => {
  const scanned = await scanExample({
    'run.sh': 'PASSWORD="kT9vLq2xWm41"\nchmod u+s /bin/sh',
    'guide.txt': 'password="infrastructure-1"',
  });
  // A passage quotes its line, which is then rightly learnt.
  const facts = { ...scanned, passages: [] };
  const findings = facts.findings.map((finding) => ({ ...finding, title: finding.message }));
  const masker = new Masker(withoutUncitedText({ scan: facts }, findings, facts.files));
  expect(masker.text('Uses kT9vLq2xWm41')).toBe('Uses [masked]');
  expect(masker.text('Uses infrastructure-1')).toBe('Uses infrastructure-1');
  expect(new Masker(facts).text('Uses infrastructure-1')).toBe('Uses [masked]');
});
