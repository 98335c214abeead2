import { TRACK_GAME } from '../../games/index.ts';
import type { TrackEditor } from '../../games/track-editor.ts';

// In a file with JSX, a glob makes Vite's scan for dependencies look for React.
const EDITORS = import.meta.glob<TrackEditor>('../../games/*/editor/index.tsx', { eager: true, import: 'trackEditor' });
export const editor = EDITORS[`../../games/${TRACK_GAME.id}/editor/index.tsx`];
