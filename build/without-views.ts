import type { Plugin } from 'vite';

/** A game's `load` names its presentation, which replaying a run never calls for. */
export const withoutViews: Plugin = {
  name: 'without-views',
  load(id) {
    if (/\/games\/.+\/presentation\.tsx?$/.test(id)) return 'export {};';
    if (/\/node_modules\/(?:three|preact|howler)\//.test(id)) this.error(`Replaying a run must not need ${id}.`);
    return undefined;
  },
};
