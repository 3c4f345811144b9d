import { useEffect, useRef, useState, type ReactNode } from 'react';
import { aroundMatches } from '../../engine/protocol/long-lines';
import { rowsWhere } from '../../engine/protocol/query';
import type { FindingRow } from '../../engine/protocol/views/rows';
import type { Engine } from '../client/connection';
import { useEngineQuery } from '../client/queries';
import { Code } from '../findings/Code';
import { SeverityBadge } from '../kit/Badge';
import { Loading } from '../kit/Notice';
import { ShowMore } from '../kit/ShowMore';
import { Text } from '../kit/Text';
import { SEVERITY_TONES } from '../kit/tones';
import { Link } from '../route/Link';
import { useRoute } from '../route/navigation';
import codeStyles from '../findings/Code.module.css';
import styles from './SourceBrowser.module.css';

const MOST_FINDINGS = 100;
// A long file shows this many lines on each side of the one in question, and more on request.
const REACH = 200;

interface Mark {
  readonly row: FindingRow;
  readonly from: number;
  readonly to: number;
  readonly snippet: string;
}

interface Source {
  readonly path: string;
  readonly lines: readonly string[];
  /** The most urgent finding's come first. */
  readonly marks: readonly Mark[];
}

async function readSource(engine: Engine, subjectId: string, path: string): Promise<Source> {
  const query = rowsWhere({ file: [path] });
  const source = await engine.source(subjectId, path);
  const { rows } = await engine.rows(subjectId, query, 0, MOST_FINDINGS);
  const details = await Promise.all(rows.map(({ id }) => engine.detail(subjectId, id, query)));
  const marks = details
    .filter((detail) => detail?.kind === 'skill')
    .flatMap(({ row, finding }) =>
      finding.locations.flatMap(({ file, line, endLine, snippet = '' }) =>
        file === path && line !== null ? [{ row, from: line, to: endLine ?? line, snippet }] : [],
      ),
    );
  return { path, lines: (source?.text ?? '').replace(/\n$/, '').split('\n'), marks };
}

function Listing({ source, line }: { source: Source; line: number | null }): ReactNode {
  const { path, lines, marks } = source;
  const centre = Math.min(line ?? marks[0]?.from ?? 1, lines.length);
  const [from, setFrom] = useState(Math.max(0, centre - REACH));
  const [to, setTo] = useState(centre + REACH);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (line === null) return;
    box.current?.querySelector(`[data-line="${line}"]`)?.scrollIntoView({ block: 'center' });
  }, [line]);

  const inView = marks.filter((mark) => mark.to > from && mark.from <= to);
  return (
    <div ref={box} className={codeStyles.codeBox}>
      <p className={codeStyles.codeCaption}>
        <Text className="mono">{path}</Text>
      </p>
      <ShowMore left={from} onClick={() => setFrom(Math.max(0, from - REACH))} />
      <Code
        path={path}
        lines={lines.slice(from, to).map((text, index) =>
          aroundMatches(
            text,
            inView.filter((mark) => mark.from === from + index + 1).map(({ snippet }) => snippet),
          ),
        )}
        firstLine={from + 1}
        markOf={(number) => {
          const worst = inView.find((mark) => mark.from <= number && number <= mark.to);
          if (worst) return SEVERITY_TONES[worst.row.severity];
          return number === line ? 'accent' : undefined;
        }}
        noteFor={(number) =>
          [...new Set(inView.filter((mark) => mark.to === number).map(({ row }) => row))].map(
            (row) => (
              <Link key={row.id} className={styles.sourceNote} to={{ row: row.id }}>
                <SeverityBadge severity={row.severity} /> <Text className="grow">{row.title}</Text>
              </Link>
            ),
          )
        }
      />
      <ShowMore left={lines.length - to} onClick={() => setTo(to + REACH)} />
    </div>
  );
}

export function SourceFile({ subjectId, path }: { subjectId: string; path: string }): ReactNode {
  const route = useRoute();
  const source = useEngineQuery(['source', subjectId, path], (engine) =>
    readSource(engine, subjectId, path),
  );
  if (source === undefined) return <Loading />;
  const line = source.path === route.file ? route.line : null;
  return <Listing key={`${source.path}:${line}`} source={source} line={line} />;
}
