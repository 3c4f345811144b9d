import { unique } from '../../../base/collections';
import { matchChoice } from '../../../base/validate';
import { BASES, BASIS_VALUES } from '../../../protocol/alerts';
import { encodePart, toPurl } from '../../../packages/purl';
import type { Alert, Reachability } from '../model/facts';
import type { VexStatement } from './model';
import { packageOf } from '../model/package';

/** Products of this form stand for a project in one execution context, not for a package. */
const OWN_PRODUCT_PREFIX = 'urn:riskdeck:project:';

const OWN_NOTE =
  /^Riskdeck: reachable=(true|false|null); basis=(\w+); context=(\S*); key=(\S*?);(?: status=(\w+);)?(.*)$/s;

export interface OpenVexStatement {
  readonly vulnerability: { readonly name: string; readonly aliases?: readonly string[] };
  readonly products: readonly {
    readonly '@id': string;
    readonly subcomponents?: readonly { readonly '@id': string }[];
  }[];
  readonly status: 'affected' | 'not_affected' | 'under_investigation';
  readonly justification?: string;
  readonly impact_statement?: string;
  readonly action_statement?: string;
  readonly status_notes: string;
}

interface StatedBinding {
  readonly alert: Alert;
  readonly project: string;
  /** Empty when the binding names no context. */
  readonly context: string;
  readonly reachable: Reachability;
  /** What to do about it, which OpenVEX requires of an affected product. */
  readonly action: string;
  /** Set where the verdict or a decision says something other than the reachability alone. */
  readonly status?: OpenVexStatement['status'];
  /** Why it is not affected, in place of the reachability's note. */
  readonly impact?: string;
}

function statusOf(value: boolean | null): OpenVexStatement['status'] {
  return value === null ? 'under_investigation' : value ? 'affected' : 'not_affected';
}

function justificationOf({ basis, project }: Reachability): string {
  if (project?.status === 'gone') {
    return project.locked.length > 0 ? 'vulnerable_code_not_present' : 'component_not_present';
  }
  return basis === 'no_attacker_controlled_input'
    ? 'vulnerable_code_cannot_be_controlled_by_adversary'
    : 'vulnerable_code_not_in_execute_path';
}

function subcomponentsOf(alert: Alert): { '@id': string }[] | undefined {
  const name = packageOf(alert);
  if (name === null) return undefined;
  const versions = alert.details?.versions.length ? alert.details.versions : [undefined];
  const { purl } = alert.details ?? {};
  // The scanner's own purl carries the vendor and qualifiers that other tools match on.
  if (purl?.startsWith('pkg:') && versions.length === 1) return [{ '@id': purl }];
  return unique<string | undefined>(versions).map((version) => ({ '@id': toPurl(name, version) }));
}

/**
 * One binding as an OpenVEX 0.2.0 statement. The standard has no place for a basis, so a fixed
 * phrase in `status_notes` carries it. The context is part of the product, so that no other tool
 * takes one context's answer for the whole package's.
 */
export function openVexStatement(binding: StatedBinding): OpenVexStatement {
  const { alert, project, context, reachable, action } = binding;
  const { value, basis, note } = reachable;
  const status = binding.status ?? statusOf(value);
  const impact = status === 'not_affected' ? (binding.impact ?? note) : undefined;
  const overridden = status === statusOf(value) ? '' : ` status=${status};`;
  const place = context === '' ? '' : `:context:${encodePart(context)}`;
  const phrase = `Riskdeck: reachable=${String(value)}; basis=${basis}; context=${encodePart(context)}; key=${alert.key.replace(/[^\w.:/@+-]/gu, encodePart)};${overridden}`;
  const aliases = alert.aliases?.length ? unique(alert.aliases) : undefined;
  const subcomponents = subcomponentsOf(alert);
  return {
    vulnerability: { name: alert.vulnId, ...(aliases && { aliases }) },
    products: [
      {
        '@id': `${OWN_PRODUCT_PREFIX}${encodePart(project)}${place}`,
        ...(subcomponents && { subcomponents }),
      },
    ],
    status,
    ...(status === 'not_affected' &&
      value === false && { justification: justificationOf(reachable) }),
    ...(impact ? { impact_statement: impact } : {}),
    ...(status === 'affected' && { action_statement: action }),
    status_notes: note ? `${phrase} ${note}` : phrase,
  };
}

export function decodePart(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The project that one of Riskdeck's own products stands for. */
export function projectOfOwnProduct(product: string): string | undefined {
  if (!product.startsWith(OWN_PRODUCT_PREFIX)) return undefined;
  return decodePart(product.slice(OWN_PRODUCT_PREFIX.length).replace(/:.*/s, ''));
}

/** Reads the phrase back. If the status has since been edited, the status wins over the phrase. */
export function readOwnNote(
  notes: string,
  status: string,
): Pick<VexStatement, 'context' | 'key' | 'reachable' | 'detail'> | null {
  const match = OWN_NOTE.exec(notes);
  if (match === null) return null;
  const [, valueText, basisText, context = '', key = '', written, detail = ''] = match;
  const value = valueText === 'null' ? null : valueText === 'true';
  const basis = matchChoice(BASES, basisText);
  const holds =
    basis && BASIS_VALUES[basis].includes(value) && (written ?? statusOf(value)) === status;
  return {
    context: decodePart(context) || undefined,
    key: decodePart(key),
    reachable: holds ? { value, basis } : undefined,
    detail: detail.trim() || undefined,
  };
}
