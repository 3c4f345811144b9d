import { ACTIONS } from './actions';
import { ASSETS } from './assets';
import type { Concepts } from './concept';
import { GOVERNANCE } from './governance';
import { GRAMMAR } from './grammar';
import { MANNER } from './manner';
import { PARTIES } from './parties';

export const TOPICAL_LEXICONS = [GRAMMAR, PARTIES, GOVERNANCE, ASSETS, ACTIONS, MANNER];

export const LEXICON: Concepts = Object.fromEntries(TOPICAL_LEXICONS.flatMap(Object.entries));
