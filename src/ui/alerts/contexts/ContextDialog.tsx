import { useState, type ReactNode } from 'react';
import type { ExecutionContext } from '../../../engine/subjects/alerts/contexts/model';
import { formatCount } from '../../../engine/protocol/text';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { runCommand } from '../../client/changes';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { CheckField, SelectField, TextArea, TextField } from '../../kit/Fields';
import { Failure } from '../../kit/Notice';
import { Disclosure, Section } from '../../kit/Section';
import { Table } from '../../kit/Table';
import { AssetFields } from '../parts/AssetFields';
import { linesOf, takesAllDevelopment, withContext, withFields } from './edits';
import fieldsStyles from '../../kit/Fields.module.css';

const SCOPES = [
  { value: 'any', label: 'All' },
  { value: 'runtime', label: 'Runtime only' },
  { value: 'development', label: 'Development only' },
] as const;

export interface ContextForm {
  readonly start: ExecutionContext;
  /** Null for a new context. */
  readonly replacedId: string | null;
}

interface ContextDialogProps extends ContextForm {
  readonly view: AlertsView;
  readonly onClose: () => void;
}

function problemWith(next: ExecutionContext, others: readonly ExecutionContext[]): string | null {
  if (others.some(({ id }) => id === next.id))
    return 'Another context has this name. Choose a new one.';
  const bindsNothing = next.include.length === 0 && !next.isDefault && next.scope === undefined;
  return bindsNothing
    ? 'This context would take no alerts. Give it a glob or a kind of dependency, or make it the default.'
    : null;
}

export function ContextDialog({ view, start, replacedId, onClose }: ContextDialogProps): ReactNode {
  const contexts = view.riskContext?.contexts ?? [];
  const others = contexts.filter(({ id }) => id !== replacedId);
  const [draft, setDraft] = useState(start);
  const [include, setInclude] = useState(start.include.join('\n'));
  const [exclude, setExclude] = useState(start.exclude.join('\n'));
  const [submitted, setSubmitted] = useState(false);
  const next = {
    ...draft,
    id: draft.id.trim(),
    include: linesOf(include),
    exclude: linesOf(exclude),
  };
  const problem = problemWith(next, others);

  // The version named a reviewed file, which edited contexts no longer are.
  function save(saved: ExecutionContext[]): void {
    const riskContext = saved.length > 0 ? { contexts: saved } : null;
    void runCommand({ type: 'setContexts', subjectId: view.card.id, riskContext }).then(
      (outcome) => {
        if (outcome?.changed) onClose();
      },
    );
  }

  return (
    <Dialog
      title={replacedId === null ? 'Add an execution context' : 'Edit the execution context'}
      size="medium"
      onClose={onClose}
      onSubmit={() => {
        setSubmitted(true);
        if (problem === null) save(withContext(contexts, replacedId, next));
      }}
      submit="Save"
      footer={
        replacedId !== null && (
          <Button variant="ghost" onClick={() => save(others)}>
            Remove
          </Button>
        )
      }
    >
      <TextField
        label="Name"
        placeholder="public-api"
        required
        autoFocus
        value={draft.id}
        onChange={(id) => setDraft({ ...draft, id })}
      />
      <Section title="Which alerts it takes" hint="Globs match manifest paths, one to a line">
        <div className={fieldsStyles.fieldRow}>
          <TextArea
            label="Include"
            placeholder="/services/api/**"
            spellCheck={false}
            value={include}
            onChange={setInclude}
          />
          <TextArea label="Exclude" spellCheck={false} value={exclude} onChange={setExclude} />
        </div>
        {view.manifests.length > 0 && (
          <Disclosure summary="Manifests in this report">
            <Table
              label="Manifests in this report"
              rows={view.manifests}
              step={8}
              columns={[
                { header: 'Path', cell: ({ path }) => path, className: 'mono' },
                { header: 'Alerts', numeric: true, cell: ({ alerts }) => formatCount(alerts) },
              ]}
            />
          </Disclosure>
        )}
        <SelectField
          label="Dependencies"
          hint={
            replacedId === null &&
            takesAllDevelopment(next) &&
            'It takes every dependency that the scanner marks as development. Contexts with globs keep only their runtime ones.'
          }
          value={draft.scope ?? 'any'}
          options={SCOPES}
          onChange={(scope) => setDraft({ ...draft, scope: scope === 'any' ? undefined : scope })}
        />
        <CheckField
          label="Default context"
          hint="It also takes every alert that no other context does."
          checked={draft.isDefault}
          onChange={(isDefault) => setDraft({ ...draft, isDefault })}
        />
      </Section>
      <Section
        title="What runs there"
        hint="With all five unknown, it counts as production, tier 2, internal"
      >
        <div className={fieldsStyles.fieldRow}>
          <AssetFields
            asset={draft.asset}
            onChange={(patch) => setDraft({ ...draft, asset: withFields(draft.asset, patch) })}
          />
        </div>
      </Section>
      {submitted && <Failure message={problem} />}
    </Dialog>
  );
}
