// Every game, one line each.
export { bottleAlley } from './bottle-alley/index.ts';
export { bankJob } from './bank-job/index.ts';
export { pairs } from './pairs/index.ts';
export { quickDraw } from './quick-draw/index.ts';
export { rally } from './rally/index.ts';
export { hotDynamite } from './hot-dynamite/index.ts';
