// Loaded on demand: the encoding detector is large.
export { decodeText } from '../io/text/decode';
