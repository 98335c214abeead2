import { bust, type Portrait } from '../../art/portrait.ts';
import { WATCHMAN } from './view/watchman.ts';

export const portrait = (): Portrait => bust(WATCHMAN);
