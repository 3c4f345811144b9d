import type { Command } from 'commander';
import { Refusal } from '../../engine/base/refusal';
import {
  ADDRESS_LABELS,
  addressProblem,
  DEFAULT_ADDRESSES,
  type Service,
  SERVICES,
  type ThreatAddresses,
} from '../../engine/protocol/services';
import type { Host } from '../system/host';

export interface OnlineOptions extends Partial<Record<`${Service}Url`, string>> {
  readonly online?: boolean;
  readonly cacheDir?: string;
}

export interface OnlineSettings {
  readonly addresses: ThreatAddresses;
  readonly cacheFolder?: string;
}

export function defineOnline(command: Command): void {
  command
    .optionsGroup('Threat data:')
    .option(
      '--online',
      'Download KEV and EPSS, and look up advisories and skills’ dependencies in OSV',
    )
    .option('--cache-dir <PATH>', 'Where downloads are kept (or RISKDECK_CACHE_DIR)');
  for (const service of SERVICES) {
    command.option(
      `--${service}-url <URL>`,
      `Mirror: ${ADDRESS_LABELS[service]} (or ${variableFor(service)})`,
    );
  }
}

/** Null without `--online`. */
export function onlineSettings(options: OnlineOptions, host: Host): OnlineSettings | null {
  if (!options.online) return null;
  const cacheFolder = options.cacheDir ?? host.env.RISKDECK_CACHE_DIR;
  return { addresses: addressesFrom(options, host), cacheFolder };
}

function variableFor(service: Service): string {
  return `RISKDECK_${service.toUpperCase()}_URL`;
}

function addressesFrom(options: OnlineOptions, { env }: Host): ThreatAddresses {
  const addresses = { ...DEFAULT_ADDRESSES };
  for (const service of SERVICES) {
    // An empty address is refused: a mirror that failed to be set must not mean the public host.
    const address = options[`${service}Url`] ?? env[variableFor(service)];
    if (address === undefined) continue;
    const problem = addressProblem(address);
    if (problem)
      throw new Refusal('invalid', `--${service}-url or ${variableFor(service)}: ${problem}`);
    addresses[service] = address;
  }
  return addresses;
}
