import { autopilot } from './autopilot.ts';
import { startRally } from './rally.ts';

export const rules = { start: startRally, autopilot };
