export const TOPICS = [
  'secrets',
  'addresses',
  'rules',
  'concealment',
  'persistence',
  'money',
  'damage',
] as const;
export type Topic = (typeof TOPICS)[number];

/** A place that a reviewer should see, whether or not a rule fired on it. Never scored. */
export interface Passage {
  text: string;
  file: string;
  line: number | null;
  topics: Topic[];
}
