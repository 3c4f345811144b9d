import { clsx } from 'clsx';
import { Redo2, RotateCcw, Undo2, X } from 'lucide-react';
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { counted, formatCount } from '../../../engine/protocol/text';
import type { AlertsView, SelectionView } from '../../../engine/subjects/alerts/bindings/views';
import { redo, runCommand, undo } from '../../client/changes';
import { useAnswer, useSummary } from '../../client/queries';
import { ToneIcon } from '../../kit/Badge';
import { Button, ButtonLink, IconButton } from '../../kit/Button';
import { CheckField, SelectField } from '../../kit/Fields';
import { Disclosure, Section } from '../../kit/Section';
import { plainText, Text } from '../../kit/Text';
import { navigate, useRoute } from '../../route/navigation';
import { withFilter } from '../../route/route';
import { useCovering } from '../../page/covering';
import { closeWhatIf, editWhatIf, keepFocusNear, resetWhatIf, useDesk } from '../parts/desk';
import { Controls } from './Controls';
import { countMoved, Moves } from './Moves';
import { SaveScenario } from './SaveScenario';
import { scopesOf } from './scopes';
import detailPanelStyles from '../../subject/DetailPanel.module.css';
import styles from './WhatIfPanel.module.css';

function describeSelection({ count, defaulted }: SelectionView): string {
  if (count === 0) return 'No verdict is in view. Lift a filter, or choose a context.';
  const assumed = defaulted === count ? 'on' : `${formatCount(defaulted)} of them on`;
  return counted(count, 'verdict') + (defaulted > 0 ? `, ${assumed} the default context` : '');
}

function Editor({ view }: { view: AlertsView }): ReactNode {
  const subjectId = view.card.id;
  const selected = useDesk((desk) => desk.selected);
  const { scopes, usual } = scopesOf(view.contexts, useRoute(), selected);
  const [chosen, setChosen] = useState<string | null>(null);
  const { value, selection } = scopes.find((scope) => scope.value === chosen) ?? usual;
  const common = useAnswer('selection', subjectId, selection);
  return (
    <div className="stack">
      <SelectField
        label="Apply to"
        hint={common && describeSelection(common)}
        value={value}
        options={scopes}
        onChange={setChosen}
      />
      {common && (
        <Controls common={common} onEdit={(patch) => editWhatIf(subjectId, selection, patch)} />
      )}
    </div>
  );
}

function History({ view }: { view: AlertsView }): ReactNode {
  const summary = useSummary();
  // With no edit made, the last step is something else, such as adding this very report.
  const undoable = view.whatIf ? summary?.undo : null;
  return (
    <div className="cluster">
      <Button
        icon={Undo2}
        title={plainText(undoable ?? '')}
        aria-disabled={!undoable}
        onClick={undoable ? undo : undefined}
      >
        Undo
      </Button>
      <Button
        icon={Redo2}
        title={plainText(summary?.redo ?? '')}
        aria-disabled={!summary?.redo}
        onClick={redo}
      >
        Redo
      </Button>
      <Button
        icon={RotateCcw}
        aria-disabled={!view.whatIf}
        onClick={() => resetWhatIf(view.card.id)}
      >
        Reset
      </Button>
    </div>
  );
}

function Result({ view }: { view: AlertsView }): ReactNode {
  const { whatIf, card, scenarios } = view;
  const { query } = useRoute();
  if (whatIf === null) {
    return (
      <p className="muted">
        Change a value to see which verdicts move. The baseline stays as it is until you adopt the
        result.
      </p>
    );
  }
  const moved = countMoved(whatIf.moves);
  function adopt({ currentTarget }: MouseEvent): void {
    keepFocusNear(currentTarget);
    void runCommand({ type: 'adoptScenario', subjectId: card.id, name: null });
  }
  return (
    <>
      <Section title={moved === 0 ? 'No verdict moved' : `${counted(moved, 'verdict')} moved`}>
        {moved > 0 ? (
          <Moves moves={whatIf.moves} />
        ) : (
          <p className="muted small">
            Other facts still decide each one. Open a verdict to see the changes that would move it.
          </p>
        )}
        <div className="stack tight">
          <CheckField
            label="Show only what moved"
            checked={query.filters.whatif !== undefined}
            onChange={(only) =>
              navigate({ tab: '', query: withFilter(query, 'whatif', only ? ['moved'] : []) })
            }
          />
          <Disclosure summary={counted(whatIf.edits.length, 'edit')}>
            <Text className="prose muted small">{whatIf.edits.join('\n')}</Text>
          </Disclosure>
        </div>
      </Section>
      <div className="stack">
        <SaveScenario subjectId={card.id} taken={scenarios} />
        <div className="cluster">
          <Button onClick={adopt}>Adopt as baseline</Button>
          <ButtonLink variant="ghost" to={{ tab: 'scenarios', row: null }}>
            Compare
          </ButtonLink>
        </div>
      </div>
    </>
  );
}

/** How far down the window the list may start, for its first few rows to show. */
const LOWEST_START = 0.58;

function revealRows(narrow: boolean): void {
  const head = document.querySelector('[data-part=list-head]');
  const excess = (head?.getBoundingClientRect().top ?? 0) - innerHeight * LOWEST_START;
  // In a narrow window the panel covers the lower half.
  if (narrow) head?.scrollIntoView();
  else if (excess > 0) scrollBy(0, excess);
}

/** Beside the list and not modal, so that the rows are seen to move. Each opening focuses it. */
export function WhatIfPanel({ view, openings }: { view: AlertsView; openings: number }): ReactNode {
  const panel = useRef<HTMLElement>(null);
  const opener = useRef<Element | null>(null);
  const narrow = useCovering();
  useEffect(() => {
    if (!panel.current?.contains(document.activeElement)) opener.current = document.activeElement;
    panel.current?.querySelector('select')?.focus({ preventScroll: true });
  }, [openings]);
  useEffect(() => revealRows(narrow), [narrow]);

  function close(): void {
    const back = opener.current?.isConnected ? opener.current : document.querySelector('main');
    closeWhatIf();
    requestAnimationFrame(() => {
      if (back instanceof HTMLElement) back.focus({ preventScroll: true });
    });
  }

  return createPortal(
    <aside
      ref={panel}
      className={clsx(detailPanelStyles.sidePanel, styles.whatIfPanel)}
      data-part="what-if-panel"
      aria-label="What-if"
      tabIndex={-1}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        close();
      }}
    >
      <div className={detailPanelStyles.detailBar} data-part="detail-bar">
        <ToneIcon tone="accent" />
        <h2 className="grow">What-if</h2>
        <IconButton icon={X} label="Close the panel" onClick={close} />
      </div>
      <div className={clsx(styles.whatIfBody, 'stack')}>
        <Editor key={openings} view={view} />
        <History view={view} />
        <Result view={view} />
      </div>
    </aside>,
    document.querySelector('[data-part=frame]') ?? document.body,
  );
}
