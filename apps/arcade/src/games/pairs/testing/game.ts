import { withRules } from '../../game.ts';
import { pairs as listed } from '../index.ts';

export const pairs = await withRules(listed);
