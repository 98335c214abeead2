// Every track, one line each.
export { duneFlats } from './plans/dune-flats.ts';
export { mainStreet } from './plans/main-street.ts';
export { redCanyon } from './plans/red-canyon.ts';
export { silverMine } from './plans/silver-mine.ts';
