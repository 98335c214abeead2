import type { Pilot } from '../world/components.ts';
import { SKILLS } from '../world/tuning.ts';

export const skillOf = ({ level }: Pilot) => SKILLS[level];
