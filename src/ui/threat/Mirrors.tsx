import type { ReactNode } from 'react';
import {
  ADDRESS_LABELS,
  addressProblem,
  DEFAULT_ADDRESSES,
  SERVICES,
} from '../../engine/protocol/services';
import { Button } from '../kit/Button';
import { TextField } from '../kit/Fields';
import { Disclosure } from '../kit/Section';
import { useSettings } from '../state/settings';

export function Mirrors(): ReactNode {
  const { addresses } = useSettings();
  const changed = SERVICES.some((service) => addresses[service] !== DEFAULT_ADDRESSES[service]);
  return (
    <Disclosure summary={changed ? 'Mirror addresses (in use)' : 'Mirror addresses'}>
      <p className="muted small">
        Kept in this browser as you type. A changed address never falls back to a public host. A
        mirror must allow requests from web pages (CORS), over https or on this machine.
      </p>
      {SERVICES.map((service) => {
        const problem = addressProblem(addresses[service]);
        return (
          <TextField
            key={service}
            label={ADDRESS_LABELS[service]}
            inputMode="url"
            spellCheck={false}
            aria-invalid={problem !== null}
            hint={
              problem && (
                <span className="toned" data-tone="danger">
                  {problem}
                </span>
              )
            }
            value={addresses[service]}
            onChange={(address) =>
              useSettings.setState({ addresses: { ...addresses, [service]: address.trim() } })
            }
          />
        );
      })}
      <div>
        <Button
          aria-disabled={!changed}
          onClick={() => useSettings.setState({ addresses: DEFAULT_ADDRESSES })}
        >
          Restore the public addresses
        </Button>
      </div>
    </Disclosure>
  );
}
