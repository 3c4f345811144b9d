import { Pencil, Plus, Wrench } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ExecutionContext } from '../../../engine/subjects/alerts/contexts/model';
import { counted, formatCount, joinWithAnd } from '../../../engine/protocol/text';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { runCommand } from '../../client/changes';
import { Tag, VerdictBadge } from '../../kit/Badge';
import { Button, IconButton } from '../../kit/Button';
import { ActionMenu } from '../../kit/Menu';
import { Notice } from '../../kit/Notice';
import { Section } from '../../kit/Section';
import { Table } from '../../kit/Table';
import { plainText, Text } from '../../kit/Text';
import { Link } from '../../route/Link';
import { BucketBadges } from '../parts/Buckets';
import { toRows } from '../parts/desk';
import { ASSET_VALUE_LABELS, contextName } from '../parts/words';
import { ContextDialog, type ContextForm } from './ContextDialog';
import { DownloadContexts } from './DownloadContexts';
import { DEVELOPMENT_CONTEXT, NEW_CONTEXT } from './edits';
import { Overrides } from './Overrides';

interface Line {
  readonly id: string;
  readonly declared: ExecutionContext | undefined;
  readonly bound: AlertsView['contexts'][number] | undefined;
}

/** The declared contexts in their own order, even those that took nothing; then the rest. */
function linesFor({ riskContext, contexts }: AlertsView): Line[] {
  const declared = new Map(riskContext?.contexts.map((context) => [context.id, context]));
  const bound = new Map(contexts.map((context) => [context.id, context]));
  return Array.from(new Set([...declared.keys(), ...bound.keys()]), (id) => ({
    id,
    declared: declared.get(id),
    bound: bound.get(id),
  }));
}

function describeAsset({ asset }: ExecutionContext): string {
  const { asset_criticality: tier, lifecycle, network_exposure: network } = asset;
  const { data_classification: data, regulatory_scope: regimes = [] } = asset;
  return [
    tier && ASSET_VALUE_LABELS[tier],
    lifecycle && ASSET_VALUE_LABELS[lifecycle],
    network && (network === 'internal' ? 'Internal network' : ASSET_VALUE_LABELS[network]),
    data && `${ASSET_VALUE_LABELS[data]} data`,
    regimes.join(', '),
  ]
    .filter(Boolean)
    .join(' · ');
}

function Name({ line: { id, declared, bound } }: { line: Line }): ReactNode {
  const name = <Text className="row-title anywhere">{contextName(id)}</Text>;
  return (
    <div className="stack tight">
      <span className="cluster">
        {bound ? <Link to={toRows(bound.query)}>{name}</Link> : name}
        {declared?.isDefault && <Tag>Default</Tag>}
        {declared?.scope && (
          <Tag>{declared.scope === 'runtime' ? 'Runtime' : 'Development'} only</Tag>
        )}
      </span>
      {declared && <Text className="muted small anywhere">{describeAsset(declared)}</Text>}
    </div>
  );
}

function Globs({ view: { globs, roots } }: { view: AlertsView }): ReactNode {
  return (
    <Section
      level={2}
      title="Which glob bound what"
      hint={
        roots.length > 0 && (
          <Text className="anywhere">{`Absolute paths are read from ${joinWithAnd(roots)}`}</Text>
        )
      }
    >
      <Table
        label="Globs"
        rows={globs}
        columns={[
          { header: 'Glob', cell: ({ glob }) => glob, className: 'mono' },
          { header: 'Context', cell: ({ context }) => context, className: 'anywhere' },
          {
            header: 'Manifests',
            cell: ({ manifests, alerts }) =>
              alerts === 0 ? (
                <VerdictBadge tone="caution">No match</VerdictBadge>
              ) : (
                <Text className="mono muted verbatim">{manifests.join('\n')}</Text>
              ),
          },
          { header: 'Alerts', numeric: true, cell: ({ alerts }) => formatCount(alerts) },
        ]}
      />
    </Section>
  );
}

const IDLE_GLOBS_NAMED = 5;

export function Contexts({ view }: { view: AlertsView }): ReactNode {
  const { card, riskContext, globs, editable } = view;
  const [form, setForm] = useState<ContextForm | null>(null);
  const declared = riskContext?.contexts ?? [];
  const idle = globs.filter(({ alerts }) => alerts === 0).map(({ glob }) => glob);
  const add = (start: ExecutionContext): void => setForm({ start, replacedId: null });
  return (
    <div className="stack loose">
      <div className="stack">
        <div className="cluster">
          {card.fromScanner && (
            <Button
              icon={Plus}
              onClick={() => add({ ...NEW_CONTEXT, isDefault: declared.length === 0 })}
            >
              Add a context
            </Button>
          )}
          {card.fromScanner && !declared.some(({ scope }) => scope === 'development') && (
            <Button icon={Wrench} onClick={() => add(DEVELOPMENT_CONTEXT)}>
              Route development dependencies
            </Button>
          )}
          {view.offeredContexts.length > 0 && (
            <ActionMenu
              label="Use contexts from"
              items={view.offeredContexts.map((offer) => ({
                label: plainText(offer.label, 80),
                onAction: () =>
                  void runCommand({
                    type: 'setContexts',
                    subjectId: card.id,
                    riskContext: offer.riskContext,
                  }),
              }))}
            />
          )}
          {editable && <DownloadContexts subjectId={card.id} />}
        </div>
        {idle.length > 0 && (
          <Notice tone="caution" title={`${counted(idle.length, 'glob')} matched nothing:`}>
            <Text className="mono anywhere">{joinWithAnd(idle.slice(0, IDLE_GLOBS_NAMED))}</Text>
            {idle.length > IDLE_GLOBS_NAMED && ', among others'}. That part of the project has no
            alerts, or the path is wrong and its alerts went to another context.
          </Notice>
        )}
        {declared.length === 0 && (
          <p className="muted prose">
            {card.fromScanner
              ? 'An execution context is a place where the code runs, such as a public API or a build job. Until you define one or drop a risk-context.yaml, every alert is scored as production, tier 2, internal.'
              : `This report states its own contexts.${editable ? ' Change them with a what-if, and adopt it to keep the change.' : ''}`}
          </p>
        )}
      </div>
      <Table
        label="Execution contexts"
        rows={linesFor(view)}
        columns={[
          { header: 'Context', cell: (line) => <Name line={line} /> },
          {
            header: 'Verdicts',
            cell: ({ bound }) =>
              bound ? (
                <BucketBadges buckets={bound.buckets} />
              ) : (
                <span className="muted">None</span>
              ),
          },
          declared.length > 0 && {
            header: 'Edit',
            numeric: true,
            cell: ({ id, declared: start }) =>
              start && (
                <IconButton
                  icon={Pencil}
                  label={`Edit ${plainText(id, 80)}`}
                  onClick={() => setForm({ start, replacedId: id })}
                />
              ),
          },
        ]}
      />
      {view.overrides.length > 0 && <Overrides view={view} />}
      {globs.length > 0 && <Globs view={view} />}
      {form && <ContextDialog view={view} {...form} onClose={() => setForm(null)} />}
    </div>
  );
}
