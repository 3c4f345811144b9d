import type { ReactNode } from 'react';
import { fileAndLine } from '../../engine/protocol/text';
import type { PackageParts } from '../../engine/subjects/skill/view';
import { Text } from '../kit/Text';
import { Link } from '../route/Link';
import { useRoute } from '../route/navigation';
import { useCovering } from '../page/covering';
import type { FindingsView } from './view';

interface PlaceProps {
  readonly view: FindingsView | Pick<PackageParts, 'files'>;
  readonly place: { readonly file: string; readonly line: number | null };
}

/** A file and line, as a link to the source where that is at hand. */
export function PlaceLink({ view, place }: PlaceProps): ReactNode {
  const { row } = useRoute();
  const covering = useCovering();
  const { file, line } = place;
  const text = <Text className="mono">{fileAndLine(file, line)}</Text>;
  const files = 'files' in view ? view.files : (view.scan?.files ?? []);
  const atHand = files.some(({ path, hasText }) => hasText && path === file);
  if (!atHand) return text;
  return <Link to={{ tab: 'source', file, line, row: covering ? null : row }}>{text}</Link>;
}
