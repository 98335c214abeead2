import type { Pilot } from '../world/components.ts';
import { SKILLS } from '../world/tuning.ts';

export const skillOf = ({ level, chasing }: Pilot) => SKILLS[chasing ? 'hard' : level];
