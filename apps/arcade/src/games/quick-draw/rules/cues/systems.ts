import { advanceClocks } from './advance-clocks.ts';
import { auditReports } from './audit.ts';
import { markLag, noteFrames } from './note-frames.ts';

/** Every mode's systems begin with these. */
export const CUE_SYSTEMS = [advanceClocks, auditReports, markLag, noteFrames];
