import { clsx } from 'clsx';
import { ArrowDownWideNarrow, ArrowUpNarrowWide, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { RowQuery } from '../../engine/protocol/query';
import type { FacetView, ListShape } from '../../engine/protocol/views/rows';
import { IconButton } from '../kit/Button';
import { ChoiceMenu } from '../kit/Menu';
import { plainText, Text } from '../kit/Text';
import { Link } from '../route/Link';
import { currentRoute, navigate } from '../route/navigation';
import { withFilter } from '../route/route';
import { SearchBox } from './SearchBox';
import styles from './RowList.module.css';

const MOST_OPTIONS = 100;
const NONE_CHOSEN: readonly string[] = [];

interface ToolsProps {
  readonly shape: ListShape;
  readonly query: RowQuery;
}

function chosenIn(query: RowQuery, facet: FacetView): readonly string[] {
  return query.filters[facet.key] ?? NONE_CHOSEN;
}

const FacetMenu = memo(function FacetMenu({
  facet,
  chosen,
}: {
  facet: FacetView;
  chosen: readonly string[];
}): ReactNode {
  return (
    <ChoiceMenu
      label={facet.label}
      variant={chosen.length > 0 ? 'default' : 'ghost'}
      className={styles.facet}
      multiple
      options={facet.options
        .filter(({ value, count }) => count > 0 || chosen.includes(value))
        .slice(0, MOST_OPTIONS)}
      chosen={chosen}
      onChange={(values) =>
        navigate({ query: withFilter(currentRoute().query, facet.key, values) })
      }
    />
  );
});

interface ListToolsProps extends ToolsProps {
  readonly noun: string;
  /** The menu of sorts has opened, and one is about to be chosen. */
  readonly onSortMenu: () => void;
}

export function ListTools({ shape, query, noun, onSortMenu }: ListToolsProps): ReactNode {
  const sort = shape.sorts.find(({ key }) => key === query.sort) ?? shape.sorts[0];
  const narrows = ({ options }: FacetView): boolean =>
    options.some(({ count }) => count > 0 && count < shape.total);
  return (
    <div className={clsx(styles.listTools, 'cluster')}>
      <SearchBox label={`Search ${noun}s`} />
      {shape.facets.filter(narrows).map((facet) => (
        <FacetMenu key={facet.key} facet={facet} chosen={chosenIn(query, facet)} />
      ))}
      {sort && (
        <div className={styles.listSort} role="group" aria-label="Sort">
          <ChoiceMenu
            label={`Sort: ${sort.label}`}
            variant="ghost"
            className={styles.facet}
            options={shape.sorts.map(({ key, label }) => ({ value: key, label }))}
            chosen={[sort.key]}
            onOpen={onSortMenu}
            onChange={([key = '']) => navigate({ query: { ...query, sort: key } })}
          />
          <IconButton
            icon={query.reversed ? ArrowUpNarrowWide : ArrowDownWideNarrow}
            label="Reverse the order"
            aria-pressed={query.reversed}
            onClick={() => navigate({ query: { ...query, reversed: !query.reversed } })}
          />
        </div>
      )}
    </div>
  );
}

/** Each filter in force, as a link that lifts it. */
export function FilterChips({ shape, query }: ToolsProps): ReactNode {
  const chips = shape.facets.flatMap((facet) => {
    const chosen = chosenIn(query, facet);
    return chosen.map((value) => {
      const name = facet.options.find((option) => option.value === value)?.label ?? value;
      const rest = chosen.filter((other) => other !== value);
      return (
        <Link
          key={`${facet.key}:${value}`}
          className={styles.chip}
          to={{ query: withFilter(query, facet.key, rest) }}
          aria-label={`Remove filter ${facet.label}: ${plainText(name)}`}
        >
          <span className="muted">{facet.label}:</span> <Text className="truncate">{name}</Text>
          <X />
        </Link>
      );
    });
  });
  if (chips.length === 0) return null;
  return (
    <div className={clsx(styles.listChips, 'cluster')}>
      {chips}
      <Link className="small muted" to={{ query: { ...query, filters: {} } }}>
        Clear filters
      </Link>
    </div>
  );
}
