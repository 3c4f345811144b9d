// What to do first: the overview, fixes, questions and scenarios.
export { Advice } from '../output/advice/advice';
