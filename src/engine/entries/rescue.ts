export { rescueState } from '../workspace/saved/rescue';
