import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { OPT_INS, type OptIn } from '../../engine/protocol/services';
import { Button } from '../kit/Button';
import type { Fetching } from './fetching';

interface OptInButtonProps {
  readonly optIn: OptIn;
  readonly fetching: Pick<Fetching, 'start' | 'pending'>;
  /** The element that says what is sent, and to whom. */
  readonly disclosureId: string;
  readonly primary?: boolean;
}

export function OptInButton({
  optIn,
  fetching,
  disclosureId,
  primary,
}: OptInButtonProps): ReactNode {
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
