import { withRules } from '../../game.ts';
import { rally as listed } from '../index.ts';

export const rally = await withRules(listed);
