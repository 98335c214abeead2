import { findGame, withRules } from '@sundown/arcade/headless';

export const rally = await withRules(findGame('rally')!);

export const TRACKS = rally.options
  .find(({ key }) => key === 'track')!
  .choices.map(({ value, label }) => ({ track: value, name: label() }));
