import type { Location } from '../../protocol/findings';
import type { SourceFile } from '../files/classify';
import type { Page } from './page';
import { type Encoded, encodedRuns } from '../hidden/encodings';
import { invisibleMessages } from '../hidden/invisible';
import { scrambledLines } from '../hidden/scrambling';

/** Text that was encoded, invisible or tucked into a picture, and where it was found. */
export interface Payload extends Omit<Encoded, 'offset'> {
  readonly location: Location;
}

const INVISIBLE_PAIR = /\p{Default_Ignorable_Code_Point}{2}/u;
const LAYERS = 4;
const MEDIA_EDGE_BYTES = 8192;
const LATIN1 = new TextDecoder('latin1');

export function payloadsOf(page: Page): Payload[] {
  return [
    ...(INVISIBLE_PAIR.test(page.rareCharacters) ? invisibleMessages(page.text) : []),
    ...(page.markdown ? scrambledLines(page.text) : []),
    ...encodedRuns(page.text, page.longWords),
  ].flatMap(({ offset, ...encoded }) =>
    withInnerLayers({ ...encoded, location: page.locate(offset) }, 1),
  );
}

/** Sentences in a picture's or font's metadata, or added after its end. */
export function mediaPayloadsOf({ path, bytes, binary }: SourceFile): Payload[] {
  if (binary?.kind !== 'inert') return [];
  const tail = Math.max(MEDIA_EDGE_BYTES, bytes.length - MEDIA_EDGE_BYTES);
  const edges = [bytes.subarray(0, MEDIA_EDGE_BYTES), bytes.subarray(tail)];
  return edges
    .flatMap((edge) => LATIN1.decode(edge).match(/[\n -~]{30,}/g) ?? [])
    .filter((text) => /[a-z]{2} [-a-z]{2}/.test(text))
    .map((text) => ({
      text,
      encoding: `the bytes of ${binary.name}`,
      location: { file: path, line: null },
    }));
}

function withInnerLayers(payload: Payload, layer: number): Payload[] {
  if (layer === LAYERS) return [payload];
  const inner = encodedRuns(payload.text)
    // Only a shorter text is followed, so that the layers together stay linear in the input.
    .filter(({ text }) => text.length < payload.text.length * 0.8)
    .flatMap(({ text, program, encoding }) =>
      withInnerLayers(
        { ...payload, text, program, encoding: `${encoding} inside ${payload.encoding}` },
        layer + 1,
      ),
    );
  return [payload, ...inner];
}
