import { Refusal } from '../../base/refusal';
import type { FormatContext } from './format';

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
