import { addressOf } from '../../text/hosts';
import { type Place, placeOf } from './places';
import type { Site } from '../source/site';

export type TaintKind =
  // What the machine holds.
  | 'environment'
  /** The names in the environment, without their values. */
  | 'names'
  /** A test that picks some ordinary variables by name. */
  | 'selection'
  /** One secret, labelled with the name of its variable. */
  | 'secret'
  /** The content of a credential store. */
  | 'credentials'
  | 'dotenv'
  /** The agent's settings, memory or conversations. */
  | 'agent'
  /** Files gathered from all over a home folder or a disk. */
  | 'harvest'
  | 'file'
  /** The content of a file that outside input names. */
  | 'named_file'
  /** Bytes without end, as from /dev/zero. */
  | 'stream'
  | 'identity'
  /** Keystrokes, the clipboard or the screen. */
  | 'surveillance'
  /** What an interactive shell, or any command that the code runs, prints. */
  | 'shell'
  | 'output'
  | 'clock'
  // What comes from outside.
  | 'download'
  | 'connection'
  | 'request'
  | 'model'
  | 'input'
  | 'filename'
  /** An argument of a function, which whoever imports the package may supply. */
  | 'parameter'
  // How a value was made.
  | 'decoded'
  | 'encoded'
  | 'encrypted'
  /** A part of a tool's argument, such as its first word or its host. */
  | 'piece'
  /** The secret with this label was handed to a library, whose result seldom holds it. */
  | 'spent'
  /** Which of a script's arguments it comes from, so that a check of one can be told. */
  | 'slot'
  /** A library's object that was made for the address in the label. */
  | 'client'
  /** Made by repeating something, as often as the label says. */
  | 'size'
  /** A number that outside input chooses. */
  | 'amount'
  /** A test of the date, the machine or a password-like phrase. */
  | 'trigger'
  // What a text named before it was lost in a computation.
  | 'place'
  | 'tree'
  | 'address';

export interface Step {
  readonly step: string;
  readonly site: Site;
  readonly previous?: Step | undefined;
  readonly length: number;
}

/** Marks a value as deriving from a source. */
export interface Taint {
  readonly kind: TaintKind;
  readonly label: string;
  readonly place?: Place | undefined;
  readonly trail?: Step;
  /** For a trigger: the text that is tested for. */
  readonly constant?: string | undefined;
  /** For an argument of a function: what the function calls it. */
  readonly argument?: string | undefined;
  /** For surveillance: what is watched. */
  readonly watched?: Watched | undefined;
}

export type Watched = 'clipboard' | 'screen' | 'keystrokes';

export const CLEAN: readonly Taint[] = [];
export const UNTRUSTED: readonly TaintKind[] = ['request', 'model', 'input', 'parameter'];
/** What is stored on the machine, as against what a program finds out or makes. */
export const STORED: readonly TaintKind[] = [
  'file',
  'environment',
  'credentials',
  'dotenv',
  'agent',
  'harvest',
];
/** The label of input from the command line, by which checks and rules know it. */
export const SCRIPT_ARGUMENTS = 'the script’s arguments';

const LABELS_PER_KIND = 5;
const LONGEST_TRAIL = 8;

export function union(a: readonly Taint[], b: readonly Taint[]): readonly Taint[] {
  if (b.length === 0 || a === b) return a;
  if (a.length === 0) return b;
  let merged = a;
  for (const taint of b) {
    let room = LABELS_PER_KIND;
    for (const held of merged) {
      if (held.kind === taint.kind) room -= held.label === taint.label ? LABELS_PER_KIND : 1;
    }
    if (room > 0) merged = [...merged, taint];
  }
  return merged;
}

export function without(taints: readonly Taint[], kinds: readonly TaintKind[]): readonly Taint[] {
  return taints.length === 0 ? taints : taints.filter(({ kind }) => !kinds.includes(kind));
}

export function withStep(taints: readonly Taint[], step: string, site: Site): readonly Taint[] {
  return taints.map((taint) => {
    const previous = taint.trail;
    if (!previous || previous.length >= LONGEST_TRAIL) return taint;
    const { kind, label, place, constant, argument, watched } = taint;
    return {
      kind,
      label,
      place,
      constant,
      argument,
      watched,
      trail: { step, site, previous, length: previous.length + 1 },
    };
  });
}

/** Remembers a telling path or address, so that it survives a list, a loop or an unknown call. */
export function hintsOf(text: string): readonly Taint[] {
  if (text.length < 4 || text.length > 300 || !/[./_]|data/i.test(text)) return CLEAN;
  if (text.includes('://')) {
    const kind = addressOf(text)?.kind;
    const telling = kind === 'collector' || kind === 'metadata' || kind === 'chat';
    return telling ? [{ kind: 'address', label: text }] : CLEAN;
  }
  if (/\s\S*\s\S*\s|[\n:] |^[A-Z][a-z]+ [a-z~]/.test(text)) return CLEAN;
  const place = placeOf(text);
  // An agent's folder holds much besides its settings.
  const vague = place?.kind === 'agent_settings' && /(?:^|\/)\.\w+\/?$/.test(text);
  return place && !vague ? [{ kind: 'place', label: place.label, place }] : CLEAN;
}
