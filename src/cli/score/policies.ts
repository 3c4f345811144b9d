import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { unique } from '../../engine/base/collections';
import { isSameJson } from '../../engine/base/equal';
import { Refusal } from '../../engine/base/refusal';
import type { InputDocument } from '../../engine/entries/inputs';
import {
  gatesThatApplyToNone,
  mergePolicies,
  parsePolicy,
  policyFromFlags,
  policyWarnings,
} from '../../engine/entries/policy';
import type { Policy } from '../../engine/entries/session';
import type { KindName } from '../../engine/protocol/kinds';
import { type Problem, warning } from '../../engine/protocol/problem';
import { joinWithAnd } from '../../engine/protocol/text';
import { readBytes } from '../system/disk';
import type { Host } from '../system/host';
import { USUAL_POLICY_PATH, type ScoreRequest } from './options';

type SettlePolicy = (
  ofWorkspace: Policy,
  documents: readonly InputDocument[],
  kinds: readonly KindName[],
) => { readonly policy: Policy; readonly problems: readonly Problem[] };

/** Checks the flags and the policy file before any long work. The result adds what the inputs bring. */
export async function preparePolicy(request: ScoreRequest, host: Host): Promise<SettlePolicy> {
  const { gateFlags, paths, policy: path } = request;
  policyFromFlags(gateFlags);
  const named = path === undefined ? {} : await readPolicy(path, host);
  const hasUsual = path === undefined && existsSync(resolve(host.cwd, USUAL_POLICY_PATH));
  const usual = hasUsual ? await readPolicy(USUAL_POLICY_PATH, host) : {};

  return (ofWorkspace, documents, kinds) => {
    const inputs = documents.filter((document) => document.kind === 'policy');
    const layers = [
      { source: USUAL_POLICY_PATH, policy: usual, isAskedFor: false },
      { source: 'saved workspace', policy: ofWorkspace, isAskedFor: false },
      ...inputs.map((input) => ({ ...input, isAskedFor: paths.includes(input.source) })),
      { source: path ?? '', policy: named, isAskedFor: true },
    ];
    const base = layers.reduce<Policy>((merged, layer) => mergePolicies(merged, layer.policy), {});
    const policy = policyFromFlags(gateFlags, base);
    const problems = [
      ...idleGates('command line', idleFlags(gateFlags, kinds), true),
      ...layers.flatMap((layer) =>
        idleGates(layer.source, gatesThatApplyToNone(layer.policy, kinds), layer.isAskedFor),
      ),
      ...warnOfUsualGates(usual, ofWorkspace),
      ...policyWarnings(policy).map((message) => warning('policy', message)),
    ];
    return { policy, problems };
  };
}

/** Names the flags as they were typed, so `--ci` and not the gates that it stands for. */
function idleFlags(given: ScoreRequest['gateFlags'], kinds: readonly KindName[]): string[] {
  const idle = given.filter(
    (one) => gatesThatApplyToNone(policyFromFlags([one]), kinds).length > 0,
  );
  return unique(idle.map(([flag]) => flag));
}

/** A gate that was asked for and judges nothing would pass unnoticed. A standing policy serves many runs. */
function idleGates(source: string, names: readonly string[], isAskedFor: boolean): Problem[] {
  if (names.length === 0) return [];
  const fact = `${joinWithAnd(names)} ${names.length === 1 ? 'applies' : 'apply'} to none of the inputs.`;
  if (!isAskedFor) return [warning(source, fact)];
  const message = `${fact} Leave out what does not apply, or add an input of that kind.`;
  return [{ source, level: 'error', message }];
}

/** The page does not know of the usual policy file, so its result and this one could part. */
function warnOfUsualGates(usual: Policy, ofWorkspace: Policy): Problem[] {
  const merged = Object.entries(mergePolicies(usual, ofWorkspace));
  const saved = new Map(Object.entries(ofWorkspace));
  const added = merged
    .filter(([key, value]) => !isSameJson(value, saved.get(key)))
    .map(([key]) => key);
  if (saved.size === 0 || added.length === 0) return [];
  const message = `This file adds ${joinWithAnd(added)} to the saved workspace’s policy, so the result may differ from the page’s.`;
  return [warning(USUAL_POLICY_PATH, message)];
}

async function readPolicy(path: string, host: Host): Promise<Policy> {
  try {
    const { decodeText } = await import('../../engine/entries/decode');
    const text = decodeText(await readBytes(resolve(host.cwd, path)));
    if (text.includes('\0'))
      throw new Refusal('unrecognised', 'A policy is a YAML or JSON text file.');
    const { parseYaml } = await import('../../engine/entries/yaml');
    const [value, ...others] = parseYaml(text);
    if (!/\S/.test(text)) throw new Refusal('empty', 'This policy is empty. Add a gate to it.');
    if (others.length > 0) {
      throw new Refusal('ambiguous', 'This file holds several documents. Keep only the policy.');
    }
    return parsePolicy(value);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `${path}: ${error.message}`) : error;
  }
}
