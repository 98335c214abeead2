import { autopilot } from './autopilot.ts';
import { startPairs } from './simulation.ts';

export const rules = { start: startPairs, autopilot };
