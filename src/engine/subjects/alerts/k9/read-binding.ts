// Checked by hand, not with a schema: a request can hold millions of bindings, and each fault
// needs its own remedy.
import { getOrCreate } from '../../../base/collections';
import { quoted } from '../../../base/refusal';
import { isList, isRecord, matchChoice } from '../../../base/validate';
import { ASSET_CHOICES, ASSET_FIELDS, BASES, BASIS_VALUES } from '../../../protocol/alerts';
import { assetCode, NO_ASSET } from '../model/asset';
import type { AssetContext, Binding, Reachability } from '../model/facts';
import { isBasisToken } from '../model/token';

const BINDING_KEYS = ['execution_context_id', 'asset_context', 'reachable'];
const ASSETS_REMEMBERED = 8;

export interface BindingReport {
  /** The request cannot be scored. */
  readonly fault: (remedy: string) => void;
  readonly doubt: (message: string) => void;
}

/** Reads bindings, and shares one object among those that say the same. */
export class BindingReader {
  private readonly assets = new Map<number | string, AssetContext>();
  private readonly reaches = new Map<string, readonly Reachability[]>();
  /** The first few contexts as given. A batch has few, and comparing is cheaper than checking. */
  private readonly recent: { given: Readonly<Record<string, unknown>>; asset: AssetContext }[] = [];
  /** What the last token has gone with. Comparing a long text is cheaper than looking it up. */
  private lastReaches: readonly Reachability[] = [];
  private faults = 0;

  constructor(
    private readonly report: BindingReport,
    private readonly isToken = isBasisToken,
  ) {}

  read(value: unknown): Binding | null {
    if (!isRecord(value)) return this.fail('make each entry of context_bindings an object');
    const context = value.execution_context_id ?? '';
    const asset = this.readAsset(value.asset_context);
    const reachable = this.readReachable(value.reachable);
    if (typeof context !== 'string') return this.fail('make execution_context_id a string');
    if (asset === NO_ASSET) {
      const stray = Object.keys(value).find((key) => !BINDING_KEYS.includes(key));
      if (stray)
        this.report.doubt(
          `a binding has no asset_context, and its key ${quoted(stray)} is ignored`,
        );
    }
    return asset && reachable && { context, asset, reachable };
  }

  private readAsset(value: unknown): AssetContext | null {
    if (value == null) return NO_ASSET;
    if (!isRecord(value)) return this.fail('make asset_context an object, or leave it out');
    for (const known of this.recent) if (isSameFlat(known.given, value)) return known.asset;
    const faultsBefore = this.faults;
    const asset = this.convertAsset(value);
    if (this.faults === faultsBefore && this.recent.length < ASSETS_REMEMBERED)
      this.recent.push({ given: value, asset });
    return asset;
  }

  private convertAsset(value: Readonly<Record<string, unknown>>): AssetContext {
    const asset: AssetContext = {};
    for (const key in value) {
      const given = value[key];
      if (given === null && ASSET_FIELDS.some((field) => field === key)) continue;
      switch (key) {
        case 'asset_criticality':
          asset[key] = this.choose(key, ASSET_CHOICES[key], given);
          break;
        case 'data_classification':
          asset[key] = this.choose(key, ASSET_CHOICES[key], given);
          break;
        case 'network_exposure':
          asset[key] = this.choose(key, ASSET_CHOICES[key], given);
          break;
        case 'lifecycle':
          asset[key] = this.choose(key, ASSET_CHOICES[key], given);
          break;
        case 'regulatory_scope':
          if (isList(given) && given.every((item) => typeof item === 'string'))
            asset[key] = [...given];
          else this.fail('make regulatory_scope a list of strings');
          break;
        default:
          this.fail(
            `remove ${quoted(key)} from asset_context, which takes ${ASSET_FIELDS.join(', ')}`,
          );
      }
    }
    const code = assetCode(asset);
    if (code === 0) return NO_ASSET;
    const scope = asset.regulatory_scope;
    return getOrCreate(this.assets, scope ? `${code}${JSON.stringify(scope)}` : code, () => asset);
  }

  private choose<T extends string>(
    field: string,
    choices: readonly T[],
    given: unknown,
  ): T | undefined {
    const choice = matchChoice(choices, given);
    if (!choice) this.fail(`set ${field} to one of ${choices.join(', ')}, not ${quoted(given)}`);
    return choice;
  }

  private readReachable(given: unknown): Reachability | null {
    if (!isRecord(given)) {
      return this.fail(
        'give every binding a reachable with value, basis and basis_procedure_token',
      );
    }
    const { value, basis_procedure_token: token } = given;
    for (const reach of this.lastReaches)
      if (reach.value === value && reach.basis === given.basis && reach.token === token)
        return reach;
    const basis = this.choose('reachable.basis', BASES, given.basis);
    const known = typeof token === 'string' ? this.reaches.get(token) : undefined;
    if (typeof token !== 'string' || (!known && !this.isToken(token))) {
      return this.fail(
        'fetch the basis procedure again (get_basis_procedure) and send its token, of the form YYYY.MM.DD-vN-hex-hex, as reachable.basis_procedure_token',
      );
    }
    if (value !== null && typeof value !== 'boolean') {
      return this.fail('set reachable.value to true, false or null');
    }
    if (!basis) return null;
    if (!BASIS_VALUES[basis].includes(value)) {
      const values = BASIS_VALUES[basis].map(String).join(' or ');
      return this.fail(
        `the basis ${basis} goes with the value ${values}, not ${String(value)}; correct one of them`,
      );
    }
    const same = known?.find((reach) => reach.basis === basis && reach.value === value);
    if (same) return same;
    const reach = { value, basis, token };
    this.lastReaches = [...(known ?? []), reach];
    this.reaches.set(token, this.lastReaches);
    return reach;
  }

  private fail(remedy: string): null {
    this.faults++;
    this.report.fault(remedy);
    return null;
  }
}

function isSameFlat(
  a: Readonly<Record<string, unknown>>,
  b: Readonly<Record<string, unknown>>,
): boolean {
  for (const key in b) if (a[key] !== b[key]) return false;
  for (const key in a) if (b[key] === undefined) return false;
  return true;
}
