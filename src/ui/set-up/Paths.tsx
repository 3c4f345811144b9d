import { clsx } from 'clsx';
import { Fragment, type ReactNode } from 'react';
import { formatCount } from '../../engine/protocol/text';
import { CAPABILITY_LABELS } from '../../engine/protocol/tools';
import { type SetUpTool, type SetUpView, STAGES } from '../../engine/protocol/views/set-up';
import { useShown } from '../kit/ShowMore';
import { Text } from '../kit/Text';
import styles from './Paths.module.css';

const FIRST_ROWS = 10;
const MORE_ROWS = 50;

interface PathsProps {
  readonly view: SetUpView;
  readonly off: readonly string[];
  readonly onSwitch: (toolId: string, on: boolean) => void;
}

interface LinksProps {
  readonly sides: readonly (readonly SetUpTool[])[];
  readonly isOpen: (tool: SetUpTool) => boolean;
}

/** Every tool on one side leads to every tool on the other, so the lines meet in the middle. */
function Links({ sides, isOpen }: LinksProps): ReactNode {
  const lengths = sides.map(({ length }) => length);
  const rows = Math.max(...lengths, 1);
  const middle = Math.max(Math.min(...lengths), 1) / 2;
  const lines = sides.flatMap((tools, side) =>
    tools.map((tool, row) => ({
      open: isOpen(tool),
      shape: `M${side * 4} ${row + 0.5}C${side * 2 + 1} ${row + 0.5} ${side * 2 + 1} ${middle} 2 ${middle}`,
    })),
  );
  return (
    <svg
      className={styles.links}
      style={{ height: `calc(var(--row) * ${rows})` }}
      viewBox={`0 0 4 ${rows}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {lines.map(({ open, shape }) => (
        <path key={shape} d={shape} data-part="link" data-open={open} />
      ))}
    </svg>
  );
}

export function Paths({ view, off, onSwitch }: PathsProps): ReactNode {
  const longest = Math.max(...STAGES.map((stage) => view.stages[stage].length));
  const [rows, more] = useShown(longest, FIRST_ROWS, MORE_ROWS);
  const shown = STAGES.map((stage) => view.stages[stage].slice(0, rows));
  const isOn = ({ id }: SetUpTool): boolean => !off.includes(id);
  return (
    <>
      <div className={styles.paths}>
        {STAGES.map((stage, step) => (
          <Fragment key={stage}>
            {step > 0 && (
              <Links
                sides={shown.slice(step - 1, step + 1)}
                isOpen={(tool) => view.openPaths > 0 && isOn(tool)}
              />
            )}
            <fieldset className={styles.stage}>
              <legend>
                {step + 1}. {CAPABILITY_LABELS[stage]}{' '}
                <span className="muted small">
                  {formatCount(view.stages[stage].filter(isOn).length)} on
                </span>
              </legend>
              {view.stages[stage].length === 0 && <p className="muted">No known tool does.</p>}
              {shown[step]?.map((tool) => (
                <label key={tool.id} className={styles.tool}>
                  <input
                    type="checkbox"
                    checked={isOn(tool)}
                    onChange={({ target }) => onSwitch(tool.id, target.checked)}
                  />
                  <span className={clsx(styles.toolText, 'grow')}>
                    <Text className="mono truncate">{tool.name}</Text>{' '}
                    <Text className="muted small truncate">
                      {tool.runsCode ? `${tool.owner} · runs code` : tool.owner}
                    </Text>
                  </span>
                </label>
              ))}
            </fieldset>
          </Fragment>
        ))}
      </div>
      {more}
    </>
  );
}
