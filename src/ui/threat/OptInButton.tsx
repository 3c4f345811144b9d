import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { disclosure, OPT_INS, type OptIn } from '../../engine/protocol/services';
import { Button } from '../kit/Button';
import { Text } from '../kit/Text';
import { useSettings } from '../state/settings';
import type { Fetching } from './fetching';

interface OptInButtonProps {
  readonly optIn: OptIn;
  readonly fetching: Pick<Fetching, 'start' | 'pending'>;
  /** The element that says what is sent, and to whom. */
  readonly disclosureId: string;
  readonly primary?: boolean;
}

export function OptInButton(props: OptInButtonProps): ReactNode {
  const { optIn, fetching, disclosureId, primary } = props;
  return (
    <Button
      variant={primary ? 'primary' : 'default'}
      icon={Globe}
      aria-describedby={disclosureId}
      aria-disabled={fetching.pending}
      onClick={fetching.start}
    >
      {OPT_INS[optIn].label}
    </Button>
  );
}

export function OptInTerms({ id, optIn }: { id: string; optIn: OptIn }): ReactNode {
  const { addresses } = useSettings();
  return (
    <p id={id} className="muted small">
      <Text>{disclosure(optIn, addresses)}</Text>
    </p>
  );
}
