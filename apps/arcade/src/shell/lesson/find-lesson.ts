import { GAMES } from '../../games/index.ts';
import type { GameLesson } from '../../games/lesson.ts';

const LESSONS = import.meta.glob<GameLesson>('../../games/*/lesson/index.tsx', { eager: true, import: 'lesson' });

export const game = GAMES.find(({ hasLesson }) => hasLesson)!;
export const lesson = LESSONS[`../../games/${game.id}/lesson/index.tsx`];
