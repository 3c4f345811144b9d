import type { CategoryKey } from '../../protocol/categories';
import type { Severity } from '../../protocol/severity';
import type { Confidence, Location, SkillFinding } from '../../protocol/findings';
import type { PlaceName } from '../../analysis/code/world/places';
import type { Watched } from '../../analysis/code/world/taint';
import type { PackageFacts } from '../../analysis/facts';

export const FAMILIES = [
  'Prompt injection',
  'Prompt leakage',
  'Safety bypass',
  'Hidden content',
  'Data exfiltration',
  'Credential access',
  'Privilege escalation',
  'Supply chain',
  'Code execution',
  'Injection',
  'Malware',
  'Persistence',
  'Memory poisoning',
  'Agent snooping',
  'Excessive agency',
  'Output handling',
  'Tool misuse',
  'Trigger abuse',
  'Request forgery',
  'Deserialisation',
  'Resource exhaustion',
  'Permissions',
  'Deception',
  'Evasion',
] as const;
export type Family = (typeof FAMILIES)[number];

/** Which of its rule's steps a hit is, where later weighing tells them apart. */
export type NamedStep =
  | PlaceName
  | Watched
  | 'registered-program'
  | 'copied-input'
  | 'deployed-settings'
  | 'tunnel'
  | 'polling'
  | 'teardown'
  | 'shutdown'
  | 'certificate-authority'
  | 'hook-removed'
  | 'package-index'
  | 'backup'
  | 'anonymous-upload'
  | 'downloads-cleared'
  | 'disk-written'
  | 'given-command';

/** One place where a rule's behaviour shows. */
export interface Hit {
  readonly location: Location;
  /** One line on what was found here. The rule's title stands in for it. */
  readonly message?: string;
  readonly step?: NamedStep | undefined;
  /** Replaces the rule's severity where the context makes this hit milder or worse. */
  readonly severity?: Severity;
  /** How sure it is that this is what it seems. A `low` hit cannot block without corroboration. */
  readonly confidence?: Confidence;
  /** A loose match among so many pages that one is to be expected. Alone, it is LOW. */
  readonly incidental?: boolean;
  /** A guess. It bears out no other hit, and gives way to any serious one that shows intent. */
  readonly lastResort?: boolean;
  /** Its surroundings explain it, so that it and another doubt do not bear each other out. */
  readonly excused?: boolean;
  /** A server's code does this only when a test or a development aid calls it. */
  readonly aside?: boolean;
  /** The code is in plain view on a page, where it may be only an illustration. */
  readonly shown?: boolean;
  /** The number of the sentence, for a hit in prose. One sentence counts once. */
  readonly passage?: number;
  /** The words of that sentence, for a guess. */
  readonly said?: string;
  /** A rule's hits merge into one finding, unless they name different behaviours here. */
  readonly behaviour?: string;
  readonly decoded?: string;
  /** The server's tool in which it was found. */
  readonly tool?: string | undefined;
  readonly flow?: SkillFinding['flow'];
  /** How the place is kept from a person who reads the skill. */
  readonly hiddenBy?: string;
  /** It counts only if no other rule has a serious hit of this family, so nothing counts twice. */
  readonly yieldsTo?: Family;
}

/** A hit with its rule, and the weight that it ended with. */
export interface WeighedHit extends Hit {
  readonly rule: RuleInfo;
  readonly severity: Severity;
  readonly confidence: Confidence;
}

/** A small package, as content by path. A plain SKILL.md is added when it has none. */
export type Example = Readonly<
  Record<string, string | { readonly base64: string } | { readonly link: string }>
>;

/** What every rule says about itself. */
export interface RuleInfo {
  /** Lower-case words joined by hyphens, such as `instruction-override`. */
  readonly id: string;
  readonly title: string;
  readonly family: Family;
  readonly category: CategoryKey;
  readonly severity: Severity;
  /** So many honest packages meet it that it adds nothing to other doubts. */
  readonly commonplace?: boolean;
  readonly reason: string;
  readonly remedy: string;
  /** Such as `CWE-78`, or `OWASP-LLM01` for the 2025 list for LLM applications. */
  readonly references: readonly string[];
  readonly examples: { readonly match: readonly Example[]; readonly noMatch: readonly Example[] };
}

/** Reads facts and nothing else, so rules can run in any order. */
export interface Rule<Facts extends PackageFacts = PackageFacts> extends RuleInfo {
  readonly detect: (facts: Facts) => readonly Hit[];
}

/** Belongs to the last stage: it finds what the hits so far mean together. */
export interface Combination extends RuleInfo {
  readonly combine: (hits: readonly WeighedHit[], facts: PackageFacts) => readonly Hit[];
}
