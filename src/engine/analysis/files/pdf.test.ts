import { expect, it } from 'vitest';
import { pdfOf } from '../../../../tests/support/pdf';
import { packageFile } from '../../../../tests/support/skill-packages';
import { classify } from './classify';
import { withPdfText } from './pdf';

const pdf = (path: string, text: string) => classify(packageFile(path, pdfOf(text)));

it('takes only so much text from the PDFs of a package, and calls the rest not inspected', async () => {
  const long = 'Second one) Tj 0 -0.01 Td (word '.repeat(2000);
  const files = [pdf('a.pdf', 'First page'), pdf('b.pdf', long), pdf('c.pdf', 'Third')];
  expect(await withPdfText(files, 16)).toMatchObject([
    { status: 'inspected', text: 'First page' },
    { status: 'not_inspected', text: 'Second', reason: expect.stringContaining('more text') },
    { status: 'not_inspected', reason: 'It is a PDF with more text than there is room for.' },
  ]);
});
