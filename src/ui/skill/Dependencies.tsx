import { useMutation } from '@tanstack/react-query';
import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { OPT_INS } from '../../engine/protocol/services';
import { change } from '../client/changes';
import { Button } from '../kit/Button';
import { Failure } from '../kit/Notice';
import { Card } from '../kit/Section';
import { Table } from '../kit/Table';
import { Link } from '../route/Link';
import { navigate } from '../route/navigation';
import { subjectRoute } from '../route/route';
import { STANDALONE } from '../client/startup';
import { useSettings } from '../state/settings';
import { showToast } from '../state/toasts';
import { OptInTerms } from '../threat/OptInButton';
import type { ScannedView } from './view';
import { useRoute } from '../route/navigation';

export function Dependencies({ view }: { view: ScannedView }): ReactNode {
  const { search } = useRoute().query;
  const { card, facts, alertsId } = view;
  const { addresses } = useSettings();
  const lookUp = useMutation({
    mutationFn: () =>
      change((engine) =>
        engine.fetchOnline({ what: 'dependencies', subjectId: card.id }, addresses),
      ),
    onSuccess: ({ message, subjectIds: [opened] }) => {
      showToast(message);
      if (opened !== undefined) navigate(subjectRoute(opened));
    },
  });
  if (facts.dependencies.length === 0) return null;
  return (
    <Card
      title="Pinned dependencies"
      actions={alertsId !== null && <Link to={subjectRoute(alertsId)}>Open their alerts</Link>}
    >
      <Table
        label="Pinned dependencies"
        rows={facts.dependencies}
        step={10}
        isSought={({ name }) => name === search}
        columns={[
          { header: 'Package', cell: ({ name }) => name, className: 'mono' },
          { header: 'Version', cell: ({ version }) => version, className: 'mono' },
          { header: 'Manifest', cell: ({ manifest }) => manifest, className: 'mono muted' },
        ]}
      />
      {!STANDALONE && (
        <div className="stack tight">
          <div>
            <Button
              icon={Globe}
              aria-describedby="dependency-disclosure"
              disabled={lookUp.isPending}
              onClick={() => lookUp.mutate()}
            >
              {OPT_INS.dependencies.label}
            </Button>
          </div>
          <OptInTerms id="dependency-disclosure" optIn="dependencies" />
        </div>
      )}
      <Failure message={lookUp.error?.message} />
    </Card>
  );
}
