import type { Side } from '../rig/lane.ts';

const SOURCES = import.meta.glob<string>('./*/{exact,naive}.ts', { query: '?raw', import: 'default', eager: true });

/** The text of the very file that runs one side of an exhibit. */
export const sourceOf = (id: string, side: Side) => SOURCES[`./${id}/${side}.ts`];
