import { Refusal } from '../../base/refusal';

export interface FormatContext {
  readonly source: string;
  /** Notes something that was read with a reservation. */
  readonly warn: (message: string) => void;
}

interface FormatOf<Syntax extends string, Content, Found> {
  readonly id: string;
  /** How users name it, such as "Trivy report". */
  readonly label: string;
  readonly syntax: Syntax;
  /** Cheap, and never throws. A damaged file of this format should still be recognised. */
  readonly recognise: (content: Content) => boolean;
  /** Validates and converts, or throws a `Refusal`. */
  readonly read: (content: Content, context: FormatContext) => Found[];
}

/** Reads JSON or YAML. The list has every top-level value of the file, and at least one. */
export type DataFormat<Found> = FormatOf<'data', readonly unknown[], Found>;

/** Reads decoded text that is not JSON, such as CSV. */
export type TextFormat<Found> = FormatOf<'text', string, Found>;

/** Reads each top-level value of a file, such as the lines of JSON Lines, as a report of its own. */
export function readEach<Found>(
  values: readonly unknown[],
  context: FormatContext,
  read: (value: unknown, context: FormatContext) => Found[],
): Found[] {
  if (values.length === 1) return read(values[0], context);
  return values.flatMap((value, index) => {
    const place = `Report ${index + 1} of ${values.length}`;
    try {
      return read(value, {
        source: `${context.source}#${index + 1}`,
        warn: (message) => context.warn(`${place}: ${message}`),
      });
    } catch (error) {
      throw error instanceof Refusal
        ? new Refusal(error.code, `${place}: ${error.message}`)
        : error;
    }
  });
}
