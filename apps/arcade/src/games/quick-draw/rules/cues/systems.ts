import { handOver } from '../base/hand-over.ts';
import { advanceTimers } from '../base/timers.ts';
import { auditReports } from './audit.ts';
import { markLag, noteFrames } from './note-frames.ts';

/** Every mode's systems begin with these. */
export const CUE_SYSTEMS = [advanceTimers, handOver, auditReports, markLag, noteFrames];
