// SARIF has no place for a package, so each scanner words one its own way. This is what they share.
import * as z from 'zod';
import { freeForm, list, text } from '../../../../base/shapes';
import { validate } from '../../../../base/validate';
import { counted } from '../../../../protocol/text';
import { driversOf } from '../../../findings/sarif';
import type { Scan, ScanRecord } from '../../import/records';
import { advisoryId } from '../../model/facts';
import { decodePart } from '../../vex/statement';
import { brief, scanOfEntries, type Entry } from '../advisory';
import { imageProduct, scannerFormat, type ScannerFormat, unscoredOf } from '../scanner';

const message = z.object({ text, markdown: text }).nullish();

const ruleSchema = z.object({
  id: z.string(),
  name: text,
  shortDescription: message,
  fullDescription: message,
  help: message,
  helpUri: text,
  deprecatedIds: list(z.string()),
  properties: z.object({ tags: list(z.string()), purls: list(z.string()) }).nullish(),
});

const locationSchema = z.object({
  physicalLocation: z
    .object({ artifactLocation: z.object({ uri: text, index: z.number().nullish() }).nullish() })
    .nullish(),
  logicalLocations: list(z.object({ fullyQualifiedName: text })),
});

const resultSchema = z.object({
  ruleId: advisoryId,
  message,
  locations: list(locationSchema),
  stacks: list(z.object({ frames: list(z.object({ module: text })) })),
  suppressions: list(z.object({ status: text })),
  baselineState: text,
  properties: freeForm.nullish(),
});
type Result = z.infer<typeof resultSchema>;

const runSchema = z.object({
  tool: z.object({
    driver: z.object({ rules: list(ruleSchema), properties: freeForm.nullish() }),
  }),
  invocations: list(z.object({ executionSuccessful: z.boolean().nullish() })),
  artifacts: list(z.object({ properties: freeForm.nullish() })),
  results: list(resultSchema),
  properties: freeForm.nullish(),
});
export type Run = z.infer<typeof runSchema>;

const logSchema = z.object({ runs: z.array(runSchema) });

/** One result, with what it points to looked up. */
export interface Finding {
  readonly run: Run;
  readonly result: Result;
  readonly rule: z.infer<typeof ruleSchema>;
  readonly message: string;
  /** The first location's path; empty when there is none. */
  readonly path: string;
}

interface Dialect {
  readonly id: string;
  readonly producer: string;
  readonly driver: RegExp;
  /** The command that writes the scanner's own JSON. */
  readonly json: string;
  /** Empty when the wording is not understood, or `other` for what is no flaw in a package. */
  readonly read: (finding: Finding) => readonly Entry[] | 'other';
  /** The names of the image that was scanned, the one that the user gave first. */
  readonly imagesOf?: (run: Run) => readonly unknown[];
  /** What `other` results are. */
  readonly other?: string;
  /** Why a file with no flaw in it is not a clean result. */
  readonly doubtOfNone?: (runs: readonly Run[]) => string | false;
}

/** The values of a text with one `Label: value` on each line. The first of a label counts. */
export function labelled(lines: string | null | undefined): Map<string, string> {
  const pairs = Array.from(
    (lines ?? '').matchAll(/^([A-Z][A-Za-z ]{1,24}):(.*)$/gm),
    ([, label = '', value = '']) => [label, value.trim()] as const,
  );
  return new Map(pairs.reverse());
}

/** Early Grype put a suppression with no status on every result, so one must say "accepted". */
function droppedFor({ suppressions, baselineState }: Result): ScanRecord['dropped'] {
  if (baselineState === 'absent') return 'closed';
  const isAccepted =
    suppressions?.length && suppressions.every((s) => s.status?.toLowerCase() === 'accepted');
  return isAccepted ? 'suppressed' : undefined;
}

function findingsOf(run: Run): Finding[] {
  const rules = new Map(run.tool.driver.rules?.map((rule) => [rule.id, rule]));
  return (run.results ?? []).map((result) => ({
    run,
    result,
    rule: rules.get(result.ruleId) ?? { id: result.ruleId },
    message: result.message?.text ?? '',
    path: decodePart(result.locations?.[0]?.physicalLocation?.artifactLocation?.uri ?? ''),
  }));
}

function scanOf(dialect: Dialect, value: unknown): Scan {
  const { producer, json } = dialect;
  const { runs } = validate(logSchema, value, `${producer} SARIF file`);
  const drivers = driversOf(value);
  const own = runs.filter((_, index) => dialect.driver.test(drivers[index] ?? ''));
  const foreign = drivers.filter((driver) => !dialect.driver.test(driver));
  const entries: Entry[][] = [];
  let others = 0;
  let unread = 0;
  for (const finding of own.flatMap(findingsOf)) {
    const read = dialect.read(finding);
    if (read === 'other') others++;
    else if (read.length === 0) unread++;
    else entries.push(read.map((entry) => ({ ...entry, dropped: droppedFor(finding.result) })));
  }
  // SARIF tells "found nothing" from "did not run" by an empty list against none.
  const hasFailed = own.some(
    ({ results, invocations }) =>
      !results || invocations?.some(({ executionSuccessful }) => executionSuccessful === false),
  );
  const images = (own[0] && dialect.imagesOf?.(own[0]))?.filter((name) => typeof name === 'string');
  const scan = scanOfEntries(images?.[0] ?? '', entries, [
    hasFailed && `The file does not show that ${producer} finished. Run ${json}.`,
    unread > 0 && `No package could be read from ${counted(unread, 'result')}. Run ${json}.`,
    foreign.length > 0 &&
      `The runs of ${brief(foreign.join(', '))} in this file were not read. Add each tool’s own file.`,
    entries.length === 0 && dialect.doubtOfNone?.(own),
  ]);
  return {
    ...scan,
    unscored: unscoredOf(producer, { [dialect.other ?? 'other result']: others }),
    product: images?.length ? imageProduct(images) : undefined,
  };
}

export function sarifFormat(dialect: Dialect): ScannerFormat {
  return scannerFormat({
    id: `${dialect.id}-sarif`,
    label: `${dialect.producer} SARIF file`,
    producer: dialect.producer,
    isOwn: (value) => driversOf(value).some((driver) => dialect.driver.test(driver)),
    scanReport: (value) => scanOf(dialect, value),
  });
}
