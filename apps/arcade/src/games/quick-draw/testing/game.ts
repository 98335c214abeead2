import { withRules } from '../../game.ts';
import { quickDraw as listed } from '../index.ts';

export const quickDraw = await withRules(listed);
