// Opening a shared view, which needs none of the readers of other files.
export { decodeLink } from '../output/sharing/link';
export { dataInPage, readShareData } from '../workspace/saved/read-share';
