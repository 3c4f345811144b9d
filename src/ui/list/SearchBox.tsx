import { Search } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useShortcut } from '../keyboard/shortcuts';
import { navigate, useRoute } from '../route/navigation';
import fieldsStyles from '../kit/Fields.module.css';
import styles from './SearchBox.module.css';

/** The URL's search. Enter and Escape hand the keyboard back to the list. */
export function SearchBox({ label }: { label: string }): ReactNode {
  const { query } = useRoute();
  const input = useRef<HTMLInputElement>(null);
  useShortcut('search', () => {
    input.current?.focus();
    input.current?.select();
  });
  return (
    <div className={styles.searchBox} data-part="search-box">
      <Search />
      <input
        ref={input}
        className={fieldsStyles.input}
        type="search"
        aria-label={label}
        placeholder={label}
        spellCheck={false}
        value={query.search}
        onChange={({ target }) =>
          navigate({ query: { ...query, search: target.value } }, 'replace')
        }
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter' || (key === 'Escape' && query.search === '')) currentTarget.blur();
        }}
      />
    </div>
  );
}
