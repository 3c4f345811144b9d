import { Refusal } from '../../../base/refusal';
import { type DataFormat, type FormatContext, readEach } from '../../../io/formats/format';
import { nameFrom } from '../../../io/formats/name-from';
import { counted, joinWithAnd, truncate } from '../../../protocol/text';
import { factsOfScan, type Scan } from '../import/records';
import { scanTimeOf } from './scan-time';
import type { AlertsDocument, Product } from '../model/facts';
import type { VexInput } from '../vex/model';
import { brief } from './advisory';
import { unique } from '../../../base/collections';

type ScanAll = (values: readonly unknown[], context: FormatContext) => Scan[];

type Scanner = {
  readonly id: string;
  readonly label: string;
  /** The program's name, as the accounting shows it. */
  readonly producer: string;
  /** Whether one top-level value is this scanner's. */
  readonly isOwn: (value: unknown) => boolean;
} & (
  | /** Each top-level value is a whole report. */
    { readonly scanReport: (value: unknown, context: FormatContext) => Scan }
    /** The values are pages or messages, and give one scan for each project in them. */
  | { readonly scanStream: ScanAll }
);

/** `scan` gives the records as they are before aliases merge and closed alerts drop. */
export type ScannerFormat = DataFormat<AlertsDocument | VexInput> & { readonly scan: ScanAll };

export function scannerFormat(scanner: Scanner): ScannerFormat {
  const { id, label, producer, isOwn } = scanner;
  const scan: ScanAll = (values, context) =>
    'scanStream' in scanner
      ? scanner.scanStream(values, context)
      : values.map((value) => {
          if (isOwn(value)) return scanner.scanReport(value, context);
          throw new Refusal('invalid', `This value is no ${label}. Remove it from the file.`);
        });
  const read: DataFormat<AlertsDocument>['read'] = (values, context) =>
    scan(values, context).map((one, index, all) => {
      if (one.unscored) context.warn(one.unscored);
      return {
        kind: 'alerts',
        source: all.length > 1 ? `${context.source}#${one.name || index + 1}` : context.source,
        facts: { ...factsOfScan(producer, one), ...scanTimeOf(values[0]) },
      };
    });
  return {
    id,
    label,
    syntax: 'data',
    scan,
    recognise: (values) => values.some(isOwn),
    read:
      'scanStream' in scanner
        ? read
        : (values, context) => readEach(values, context, (value, own) => read([value], own)),
  };
}

/** The last part of a scanned path, where it names anything. */
export function projectNameOf(target: string | null | undefined): string {
  if (!target || /^[./\\]+$/.test(target)) return '';
  const isPath = /^(?:[./\\]|[a-z]:\\)/i.test(target);
  return isPath ? nameFrom(target) : target;
}

/** "Trivy also reports 1 secret and 2 misconfigurations…", from a count of each unit. */
export function unscoredOf(
  producer: string,
  counts: Readonly<Record<string, number>>,
): string | undefined {
  const parts = Object.entries(counts).flatMap(([unit, count]) =>
    count > 0 ? counted(count, unit) : [],
  );
  return parts.length > 0
    ? `${producer} also reports ${joinWithAnd(parts)}, which Riskdeck does not score. See the report itself.`
    : undefined;
}

export function endOfLife(producer: string, system: string): string {
  return `${producer} says that ${truncate(system.trim(), 80) || 'the operating system'} has reached its end of life and gets no advisories, so flaws in its packages go unreported. Move to a supported release.`;
}

/** The names of a container image, without blanks. */
export function imageProduct(names: readonly (string | null | undefined)[]): Product {
  return { images: unique(names.flatMap((name) => (name ? [name] : []))) };
}

const TITLE_LENGTH = 200;

/** For scanners that give a long description and no title. */
export function titleFrom(description: string | null | undefined): string {
  return truncate(description ?? '', TITLE_LENGTH);
}

export function failedScan(what: string, cause: string, remedy: string): Refusal {
  const shown = brief(cause);
  return new Refusal('failed_scan', `${what} failed and holds no results: ${shown}. ${remedy}`);
}
