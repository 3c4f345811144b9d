import { clsx } from 'clsx';
import { Download, ListChecks, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { GateField } from '../../engine/policy/fields';
import type { PolicyView } from '../../engine/policy/model';
import { counted, joinWithAnd } from '../../engine/protocol/text';
import type { Problem } from '../../engine/protocol/problem';
import { runCommand } from '../client/changes';
import { download } from '../client/download';
import { useAnswer } from '../client/queries';
import { useShown } from '../kit/ShowMore';
import { Page, PageHeader } from '../page/Page';
import { browse } from '../intake/add';
import { Problems } from '../intake/Problems';
import { Button } from '../kit/Button';
import { Loading, Notice } from '../kit/Notice';
import { Card, Disclosure, Section } from '../kit/Section';
import { Text } from '../kit/Text';
import { Link } from '../route/Link';
import { subjectRoute } from '../route/route';
import { STANDALONE } from '../client/startup';
import { GateTable } from '../subject/Gates';
import { KIND_ORDER, KINDS } from '../kinds/table';
import { afterEdits } from './edits';
import { GateEditor } from './GateEditor';
import { InCi } from './InCi';
import styles from './PolicyPage.module.css';

const STEP = 10;

/** "Plugins and skills". */
function titleOf({ kinds }: GateField): string {
  if (kinds.length === KIND_ORDER.length) return 'Every subject';
  const displays = KIND_ORDER.filter((kind) => kinds.includes(kind)).map((kind) => KINDS[kind]);
  return joinWithAnd(displays.map(({ many, noun }, index) => (index === 0 ? many : `${noun}s`)));
}

/** The widest gates, then the short lists, so that no kind is buried under a long one. */
function groupsOf(fields: readonly GateField[]): { title: string; members: GateField[] }[] {
  const breadth = ([first]: readonly GateField[]): number => first?.kinds.length ?? 0;
  return Array.from(new Set(fields.map(titleOf)), (title) => ({
    title,
    members: fields.filter((field) => titleOf(field) === title),
  })).sort(
    (a, b) => breadth(b.members) - breadth(a.members) || a.members.length - b.members.length,
  );
}

interface GatesProps extends Pick<PolicyView, 'policy'> {
  readonly fields: readonly GateField[];
}

function GateList({ fields, policy }: GatesProps): ReactNode {
  return (
    <ul>
      {fields.map((field) => (
        <GateEditor key={field.key} field={field} value={policy[field.key]} />
      ))}
    </ul>
  );
}

function MctsGates({ fields, policy }: GatesProps): ReactNode {
  const inUse = fields.filter(({ key }) => policy[key] !== undefined).length;
  // Clearing the last one must not fold the list under the user's hands.
  const [startsOpen] = useState(inUse > 0);
  if (fields.length === 0) return null;
  return (
    <Disclosure
      summary={`For MCTS reports: score v2 and trust${inUse > 0 ? ` (${inUse} set)` : ''}`}
      startsOpen={startsOpen}
    >
      <GateList fields={fields} policy={policy} />
    </Disclosure>
  );
}

function Results({ results }: Pick<PolicyView, 'results'>): ReactNode {
  const failing = results.filter(({ gates }) => gates.some(({ passed }) => !passed));
  const ordered = [...new Set([...failing, ...results])];
  const [shown, more] = useShown(ordered.length, STEP, 3 * STEP);
  return (
    <Card
      title="Results"
      hint={
        results.length > 0 && `${failing.length} of ${counted(results.length, 'subject')} failing`
      }
    >
      {results.length === 0 && <p className="muted">No gate applies to a subject that is open.</p>}
      {ordered.slice(0, shown).map(({ subject, gates }) => (
        <Section
          key={subject.id}
          className={styles.gateResults}
          title={
            <Link to={subjectRoute(subject.id)}>
              <Text>{subject.name}</Text>
            </Link>
          }
          hint={KINDS[subject.kind].one}
        >
          <GateTable gates={gates} />
        </Section>
      ))}
      {more}
    </Card>
  );
}

export function PolicyPage({ problems }: { problems: readonly Problem[] }): ReactNode {
  const view = useAnswer('policy');
  const fields = useAnswer('gateFields');
  if (!view || !fields) {
    return (
      <Page title="Policy">
        <Loading />
      </Page>
    );
  }
  const { policy, warnings, results } = view;
  const empty = Object.keys(policy).length === 0;
  return (
    <Page title="Policy">
      <PageHeader title="Policy" about="Gates turn scores into pass or fail, here and in CI.">
        <div className="cluster">
          <Button
            variant={empty ? 'primary' : 'default'}
            icon={ListChecks}
            onClick={() => afterEdits(() => runCommand({ type: 'addStarterGates' }))}
          >
            Use the starter policy
          </Button>
          {!STANDALONE && (
            <Button icon={Upload} onClick={() => browse('files')}>
              Import
            </Button>
          )}
          <Button
            icon={Download}
            disabled={empty}
            onClick={() => afterEdits(() => download((engine) => engine.downloadPolicy()))}
          >
            Export
          </Button>
          <Button
            variant="ghost"
            disabled={empty}
            onClick={() => afterEdits(() => runCommand({ type: 'setPolicy', policy: {} }))}
          >
            Clear
          </Button>
        </div>
      </PageHeader>
      <Problems problems={problems} folded />
      {warnings.map((warning) => (
        <Notice key={warning} tone="caution">
          {warning}
        </Notice>
      ))}
      <div className="columns">
        <div className="stack">
          {groupsOf(fields).map(({ title, members }) => (
            <Card key={title} className={styles.gateGroup} title={title}>
              <GateList fields={members.filter(({ isForMcts }) => !isForMcts)} policy={policy} />
              <MctsGates fields={members.filter(({ isForMcts }) => isForMcts)} policy={policy} />
            </Card>
          ))}
        </div>
        <div className={clsx(styles.policyOutcome, 'stack')}>
          {!empty && <InCi />}
          <Results results={results} />
        </div>
      </div>
    </Page>
  );
}
