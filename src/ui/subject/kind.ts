import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import type { RowDetail, SubjectView } from '../../engine/subjects/table';

export type ViewOf = { [View in SubjectView as View['kind']]: View };

export interface DetailProps<View> {
  readonly view: View;
  readonly detail: RowDetail;
}

/** All that the page knows about one kind of subject. The empty page loads it, so views are lazy. */
export interface KindDisplay<View> {
  readonly one: string;
  readonly many: string;
  /** For counting subjects. */
  readonly noun: string;
  readonly icon: LucideIcon;
  /** The sidebar lists what came in it beneath it. */
  readonly nests?: boolean;
  /** It gives an agent tools, and so can be part of a set-up. */
  readonly equips?: boolean;
  /** For the empty page: what Riskdeck answers, from which files, and how to get one. */
  readonly invitation?: {
    /** Where it speaks for related kinds too. */
    readonly title?: string;
    readonly question: string;
    readonly accepts: string;
    /** What the command makes. It leads up to the command. */
    readonly commandMakes: string;
    readonly command: string;
    readonly MoreCommands?: ComponentType;
  };
  /** Sorts the most urgent first. */
  readonly compare: (a: SubjectCard, b: SubjectCard) => number;
  readonly Page: ComponentType<{ view: View }>;
  /** What the panel beside the list shows for one row. */
  readonly Detail?: ComponentType<DetailProps<View>>;
  /** A tab of the overview that compares several subjects. It opens when many are added at once. */
  readonly ranking?: {
    readonly tab: string;
    readonly label: string;
    readonly List: ComponentType<{ cards: readonly SubjectCard[] }>;
  };
}
