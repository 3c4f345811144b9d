import type { Basis } from './alerts';

interface Conclusion {
  readonly value: boolean | null;
  readonly basis: Basis;
}

interface Step {
  readonly question: string;
  readonly advice: string;
  /** An answer with no conclusion leads to the next step. */
  readonly answers: readonly { readonly label: string; readonly concludes?: Conclusion }[];
}

const UNDETERMINED: Conclusion = { value: null, basis: 'undetermined' };
const CANNOT_TELL = { label: 'Cannot tell', concludes: UNDETERMINED };

/** How reachability is determined, by a person in the page or by an agent. */
export const STEPS: readonly Step[] = [
  {
    question: 'Has a call-analysis tool judged this flaw here?',
    advice: 'It counts only if the tool saw the code and entry points that run in this context.',
    answers: [
      { label: 'No tool has' },
      { label: 'It found a call', concludes: { value: true, basis: 'tool_confirmed' } },
      { label: 'It found none', concludes: { value: false, basis: 'tool_confirmed' } },
    ],
  },
  {
    question: 'Is the affected package or module ever loaded?',
    advice: 'Count imports by other dependencies, plug-ins and modules named in settings.',
    answers: [
      { label: 'It is loaded' },
      { label: 'Never loaded', concludes: { value: false, basis: 'code_not_loaded' } },
      CANNOT_TELL,
    ],
  },
  {
    question: 'Does the full advisory say which function or feature is at fault?',
    advice: 'A flaw in bundled native code often names none. A search then proves nothing.',
    answers: [{ label: 'It names one' }, { label: 'It names none', concludes: UNDETERMINED }],
  },
  {
    question: 'Can any entry point lead to that code?',
    advice: 'Start from each route, queue consumer, scheduled job and tool that an agent may call.',
    answers: [
      { label: 'There is a path' },
      { label: 'No path', concludes: { value: false, basis: 'unreachable_from_entrypoint' } },
      CANNOT_TELL,
    ],
  },
  {
    question: 'Can an outsider influence what that code receives?',
    advice: 'Uploads, fetched pages, stored records and a model’s output all count.',
    answers: [
      { label: 'An outsider can', concludes: { value: true, basis: 'manual_call_graph' } },
      {
        label: 'Only trusted input',
        concludes: { value: false, basis: 'no_attacker_controlled_input' },
      },
      CANNOT_TELL,
    ],
  },
];

/** `given` holds the label of the answer to each step so far. */
export function follow(given: readonly string[]): { steps: Step[]; conclusion: Conclusion | null } {
  const steps: Step[] = [];
  for (const [index, step] of STEPS.entries()) {
    steps.push(step);
    const answer = step.answers.find(({ label }) => label === given[index]);
    if (!answer || answer.concludes) return { steps, conclusion: answer?.concludes ?? null };
  }
  return { steps, conclusion: null };
}
