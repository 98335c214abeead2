import type { Exhibit } from '../rig/exhibit.ts';
import { blink } from './blink/index.ts';
import { coins } from './coins/index.ts';
import { cooldown } from './cooldown/index.ts';
import { easing } from './easing/index.ts';
import { effects } from './effects/index.ts';
import { emitter } from './emitter/index.ts';
import { fireRate } from './fire-rate/index.ts';
import { fuse } from './fuse/index.ts';
import { ghost } from './ghost/index.ts';
import { grapple } from './grapple/index.ts';
import { hitStop } from './hit-stop/index.ts';
import { hold } from './hold/index.ts';
import { jump } from './jump/index.ts';
import { ledger } from './ledger/index.ts';
import { midnight } from './midnight/index.ts';
import { race } from './race/index.ts';
import { sequence } from './sequence/index.ts';
import { stun } from './stun/index.ts';
import { timers } from './timers/index.ts';
import { tweens } from './tweens/index.ts';

/** The tools, then what stands beside them. */
export const EXHIBITS: readonly Exhibit[] = [
  fireRate,
  grapple,
  ghost,
  fuse,
  hitStop,
  stun,
  hold,
  blink,
  emitter,
  cooldown,
  coins,
  effects,
  jump,
  sequence,
  tweens,
  timers,
  midnight,
  easing,
  race,
  ledger,
];
