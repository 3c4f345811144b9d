import { LIMITS } from '../../base/limits';
import { isList, isRecord } from '../../base/validate';
import { messageOf } from '../../protocol/text';
import type { SourceFile } from './classify';
import { baseName } from './paths';

type Pdf = Awaited<ReturnType<(typeof import('unpdf'))['getDocumentProxy']>>;
type PdfPage = Awaited<ReturnType<Pdf['getPage']>>;

interface Reading {
  readonly text: string;
  /** What it holds that was not read. */
  readonly unread: string | undefined;
}

const MOST_PAGES = 300;
const END = '%%EOF';
const SCRIPTS = 'scripts';
const ATTACHMENTS = 'attachments';
const TOO_MUCH = 'more text than there is room for';
/** The reader reports most of these too, and finds them inside compressed objects as well. */
const RAW_MARKS: readonly (readonly [RegExp, string])[] = [
  [/\/(?:JavaScript|Launch|RichMedia|XFA)\b/, SCRIPTS],
  [/\/(?:EmbeddedFile|FileAttachment)\b/, ATTACHMENTS],
];
const RUNS_IT = /\b(?:(?:ba|z)?sh|source|python3?|node|perl|ruby|unzip|tail|dd|sed)\b[^\n|]{0,80}$/;

/**
 * Gives each PDF its text. A small one can spell out any amount, so they share `room` characters.
 * The reader is loaded only if there is one.
 */
export async function withPdfText(
  files: readonly SourceFile[],
  room: number = LIMITS.pdfText,
): Promise<SourceFile[]> {
  const read: SourceFile[] = [];
  for (const file of files) {
    const isPdf = file.binary?.name === 'a PDF document' && /\.pdf$/i.test(file.path);
    if (isPdf && !isRun(file, files)) {
      const document = await opened(file, room);
      room -= document.text?.length ?? 0;
      read.push(document);
    } else read.push(file);
  }
  return read;
}

/** An interpreter would read the file's bytes, and not its pages. */
function isRun({ path }: SourceFile, files: readonly SourceFile[]): boolean {
  return files.some(({ text = '' }) =>
    text
      .split(baseName(path), 50)
      .slice(0, -1)
      .some(
        (before) =>
          RUNS_IT.test(before.slice(-100)) && !/\.(?:py|[cm]?js|sh) /.test(before.slice(-80)),
      ),
  );
}

async function opened({ reason, ...file }: SourceFile, room: number): Promise<SourceFile> {
  const skipped = (why: string): SourceFile => ({ ...file, reason: `It is a PDF ${why}.` });
  try {
    const { text, unread } = await readPdf(file.bytes, room);
    if (!/\p{L}/u.test(text))
      return skipped(`with ${unread === TOO_MUCH ? unread : 'no text that the scanner can read'}`);
    return unread === undefined
      ? { ...file, text, status: 'inspected' }
      : { ...skipped(`with ${unread}, which the scanner cannot read`), text };
  } catch (error) {
    return skipped(`that could not be opened: ${messageOf(error).replace(/\.$/, '')}`);
  }
}

async function readPdf(bytes: Uint8Array, room: number): Promise<Reading> {
  const { getDocumentProxy } = await import('unpdf');
  const raw = new TextDecoder('latin1').decode(bytes);
  // The reader takes over the bytes that it is given, and would write its warnings to the console.
  const options = {
    verbosity: 0,
    useSystemFonts: false,
    disableFontFace: true,
    stopAtErrors: true,
  };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options);
  try {
    const parts = [await wholeOf(pdf)];
    let left = room;
    for (let number = 1; number <= Math.min(pdf.numPages, MOST_PAGES) && left >= 0; number++) {
      const page = await pageOf(await pdf.getPage(number), left);
      parts.push(page);
      left -= page.text.length;
    }
    const [whole, ...pages] = parts.map(({ text }) => text.trim());
    const body = pages.filter(Boolean).join('\n\n');
    const text = body && `${body}\n\n${whole ?? ''}`.trim().replace(/\r\n?/g, '\n');
    if (left < 0 || text.length > room) return { text: text.slice(0, room), unread: TOO_MUCH };
    return {
      text,
      unread:
        parts.find(({ unread }) => unread)?.unread ??
        RAW_MARKS.find(([mark]) => mark.test(raw))?.[1] ??
        (/[^\s\0]/.test(raw.slice(raw.lastIndexOf(END) + END.length))
          ? 'other data after its end'
          : undefined),
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function wholeOf(pdf: Pdf): Promise<Reading> {
  const { info } = await pdf.getMetadata();
  const unread =
    ((await pdf.hasJSActions()) && SCRIPTS) ||
    (Boolean(await pdf.getAttachments()) && ATTACHMENTS) ||
    (pdf.numPages > MOST_PAGES ? `pages beyond the first ${MOST_PAGES}` : undefined);
  return { text: textsIn(info, ['Title', 'Subject', 'Keywords']), unread };
}

/** Stops soon after `room` characters. */
async function shownText(page: PdfPage, room: number): Promise<string> {
  const chunks: ReadableStreamDefaultReader<unknown> = page.streamTextContent().getReader();
  let text = '';
  while (text.length <= room) {
    const { done, value } = await chunks.read();
    if (done) return text;
    const items = isRecord(value) && isList(value.items) ? value.items.filter(isRecord) : [];
    text += items.map((item) => textsIn(item, ['str']) + (item.hasEOL ? '\n' : '')).join('');
  }
  await chunks.cancel(new Error(TOO_MUCH));
  return text;
}

async function pageOf(page: PdfPage, room: number): Promise<Reading> {
  const shown = await shownText(page, room);
  const notes: unknown[] = await page.getAnnotations();
  const marks = notes.filter(isRecord);
  const text = [
    shown,
    ...marks.map((mark) => textsIn(mark, ['unsafeUrl', 'fieldValue'])),
    ...marks.map(({ contentsObj }) => textsIn(contentsObj, ['str'])),
  ];
  const joined = text.filter(Boolean).join('\n\n');
  // The reader gives null for none, though its types say otherwise.
  const scripts: unknown = await page.getJSActions();
  if (scripts != null || marks.some(({ actions }) => actions))
    return { text: joined, unread: SCRIPTS };
  const unread = marks.some(({ subtype }) => subtype === 'FileAttachment')
    ? ATTACHMENTS
    : undefined;
  return { text: joined, unread };
}

function textsIn(holder: unknown, keys: readonly string[]): string {
  const values = isRecord(holder) ? keys.map((key) => holder[key]) : [];
  return values.filter((value) => typeof value === 'string' && value !== '').join('\n\n');
}
