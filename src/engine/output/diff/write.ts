// A comparison as text, Markdown or JSON. Each is masked, and spells out what the eye would miss.
import { at, groupBy } from '../../base/collections';
import { isError, type Problem } from '../../protocol/problem';
import { counted, fileAndLine, oneLine, truncate, visibleLine } from '../../protocol/text';
import {
  abilityLabel,
  type Changes,
  type FileChange,
  MOVEMENT_LABELS,
} from '../../protocol/views/changes';
import { type Block, tableBlocks } from '../../subjects/kind/exports';
import { labelled, type Paint, Sheet, styled } from '../../subjects/kind/sheet';
import type { Masker } from '../../subjects/masking/masker';
import { reporterOf } from '../../subjects/table';
import { COMMENT_BUDGET } from '../exports/markdown';
import { render as renderBlock } from '../exports/markdown-blocks';
import type { SubjectDiff } from './compare';

const ROWS_IN_A_COMMENT = 40;
const CELL_LENGTH = 500;
const STATUS_WORDS = { changed: 'changed', added: 'new', gone: 'gone', unchanged: 'unchanged' };
const SIGN_STYLES = { '+': 'green', '-': 'red', ' ': 'dim' } as const;
const LOCK_LIMITS =
  'A lock file holds no findings and no source, so only capabilities and hashes were compared.';

/** Everything that is written goes through this first. */
export function maskDiffs(diffs: readonly SubjectDiff[], mask: Masker): SubjectDiff[] {
  const line = (text: string): string => visibleLine(mask.secrets(text));
  const maskChanges = ({ against, abilities, findings, files }: Changes): Changes => ({
    against,
    abilities: abilities.map(({ name, before, after, file, ...rest }) => ({
      ...rest,
      name: line(name),
      before: before && line(before),
      after: after && line(after),
      file: file && mask.id(file),
    })),
    findings:
      findings?.map((one) => ({ ...one, title: line(one.title), place: mask.id(one.place) })) ??
      null,
    files:
      files?.map(({ path, hunks, ...rest }) => ({
        path: mask.id(path),
        ...rest,
        hunks: hunks.map((hunk) => {
          const texts = mask.lines(hunk.map(({ text }) => text));
          return hunk.map((one, index) => ({ ...one, text: visibleLine(at(texts, index)) }));
        }),
      })) ?? null,
  });
  return diffs.map(({ name, before, after, changes, ...rest }) => ({
    ...rest,
    name: line(name),
    before: before && { ...before, source: mask.secrets(before.source) },
    after: after && { ...after, source: mask.secrets(after.source) },
    changes: changes && maskChanges(changes),
  }));
}

export function diffAsJson(diffs: readonly SubjectDiff[], problems: readonly Problem[]): string {
  const subjects = diffs.map(({ changes, ...subject }) => ({
    ...subject,
    capabilities: changes?.abilities ?? [],
    findings: changes ? changes.findings : [],
    files: changes ? changes.files : [],
  }));
  return `${JSON.stringify({ format: 'riskdeck-diff', version: 1, subjects, problems }, null, 2)}\n`;
}

function summaryOf(diffs: readonly SubjectDiff[]): string {
  const counts = Array.from(
    groupBy(diffs, ({ status }) => status),
    ([status, { length }]) => `${length} ${STATUS_WORDS[status]}`,
  );
  return `${counted(diffs.length, 'subject')}: ${counts.join(', ')}.`;
}

function describe({ kind, before, after }: SubjectDiff): string {
  const sides = [before, after].flatMap((side) =>
    side ? `${side.source} (${side.verdict ?? 'approved in the lock'})` : [],
  );
  return `${reporterOf({ kind }).label}: ${sides.join(' → ')}`;
}

function abilityRows({ abilities }: Changes): { label: string; name: string; notes: string[] }[] {
  return abilities.map((ability) => {
    const { name, before, after, file, line } = ability;
    const notes = [
      before && `Was: ${before}`,
      after && `Now: ${after}`,
      file && fileAndLine(file, line),
    ];
    return { label: abilityLabel(ability), name, notes: notes.flatMap((note) => note || []) };
  });
}

function findingRows({ findings }: Changes): string[][] {
  return (findings ?? []).map(({ change, severity, title, place }) => [
    change === 'removed' ? 'Gone' : MOVEMENT_LABELS[change],
    severity,
    place ? `${title} (${place})` : title,
  ]);
}

/** `clean` makes a line unable to steer a terminal, and keeps its indentation. */
export function* diffAsText(
  diffs: readonly SubjectDiff[],
  options: { width: number; paint: Paint; clean: (text: string) => string },
): Generator<string> {
  const { paint, clean } = options;
  const sheet = new Sheet({ ...options, clean: (text) => clean(oneLine(text)), top: Infinity });
  for (const diff of diffs.filter(({ status }) => status !== 'unchanged')) {
    const { changes } = diff;
    sheet.title(
      labelled(diff.name, STATUS_WORDS[diff.status], 'bold'),
      styled(describe(diff), 'dim'),
    );
    if (changes) {
      const abilities = abilityRows(changes).map(({ label, name, notes }) => ({
        cells: [label, name],
        notes,
      }));
      sheet.list('What it can do', abilities);
      sheet.list(
        'Findings',
        findingRows(changes).map((cells) => ({ cells })),
      );
      if (changes.against === 'lock') sheet.facts([['Note', LOCK_LIMITS]]);
      const files = changes.files?.map(({ change, path, note }) => ({
        cells: [MOVEMENT_LABELS[change], path],
        notes: note ? [note] : [],
      }));
      sheet.list('Files', files ?? []);
    }
    sheet.blank();
    yield sheet.take();
    for (const { path, hunks } of changes?.files ?? []) {
      for (const hunk of hunks) {
        const lines = hunk.map(({ sign, line, text }) =>
          paint(
            `  ${String(line).padStart(5)} ${sign} ${clean(text)}`.trimEnd(),
            SIGN_STYLES[sign],
          ),
        );
        yield `  ${paint(clean(oneLine(path)), 'bold')}\n${lines.join('\n')}\n\n`;
      }
    }
  }
  yield `${summaryOf(diffs)}\n`;
}

/** What matters of every subject comes before the lines of any, so that a cut costs only lines. */
export function diffAsMarkdown(
  diffs: readonly SubjectDiff[],
  problems: readonly Problem[],
): string {
  const shown = diffs.filter(({ status }) => status !== 'unchanged');
  const errors = problems.filter(isError);
  const head: Block[] = [
    { kind: 'paragraph', text: summaryOf(diffs) },
    ...errors.slice(0, ROWS_IN_A_COMMENT).map(({ source, message }): Block => ({
      kind: 'paragraph',
      text: cell(`${source} did not load. ${message}`),
    })),
  ];
  const pieces = [
    ...shown.map((diff) => subjectBlocks(diff).map(renderBlock).join('')),
    ...shown.flatMap(
      ({ name, changes }) => changes?.files?.map((file) => foldedLines(name, file)) ?? [],
    ),
  ];
  let text = `# What changed\n${head.map(renderBlock).join('')}`;
  let left = 0;
  for (const piece of pieces) {
    if (text.length + piece.length > COMMENT_BUDGET) left++;
    else text += piece;
  }
  return left === 0
    ? text
    : `${text}\nThere is no room here for ${counted(left, 'more section')}. The text and JSON formats have everything.\n`;
}

function cell(text: string): string {
  return truncate(oneLine(text), CELL_LENGTH);
}

function table(columns: string[], rows: string[][], noun: string): Block[] {
  const first = rows.slice(0, ROWS_IN_A_COMMENT).map((row) => row.map(cell));
  return tableBlocks(columns, first, rows.length, noun);
}

function subjectBlocks(diff: SubjectDiff): Block[] {
  const { name, status, changes } = diff;
  const head: Block[] = [
    { kind: 'heading', text: `${cell(name)}: ${STATUS_WORDS[status]}` },
    { kind: 'paragraph', text: cell(describe(diff)) },
  ];
  if (!changes) return head;
  const abilities = abilityRows(changes).map((row) => [row.label, row.name, row.notes.join(' · ')]);
  const files = changes.files?.map(({ change, path, note = '' }) => [
    MOVEMENT_LABELS[change],
    path,
    note,
  ]);
  return [
    ...head,
    ...table(['What it can do', 'Name', 'Detail'], abilities, 'change'),
    ...table(['Finding', 'Severity', 'What'], findingRows(changes), 'finding'),
    ...(changes.against === 'lock' ? [{ kind: 'paragraph', text: LOCK_LIMITS } as const] : []),
    ...table(['File', 'Path', 'Note'], files ?? [], 'file'),
  ];
}

function foldedLines(name: string, { path, hunks }: FileChange): string {
  if (hunks.length === 0) return '';
  // Every line starts with a sign and a number, so none can close the fence.
  const lines = hunks.map((hunk) =>
    hunk.map(({ sign, line, text }) => `${sign} ${String(line).padStart(4)}  ${text}`).join('\n'),
  );
  const title = `${cell(name)}: ${cell(path)}`.replace(
    /[^\w ./:-]/gu,
    (char) => `&#${char.codePointAt(0) ?? 0};`,
  );
  return `\n<details><summary><code>${title}</code></summary>\n\n\`\`\`diff\n${lines.join('\n…\n')}\n\`\`\`\n\n</details>\n`;
}
