import { addEntity, removeComponent } from 'bitecs';
import { isOut, isOver, livesLeft, playersOf, put, standingOf, stickOf, type Camp } from '../camp.ts';
import { hold } from '../stick.ts';
import { COMEBACK, FUSE } from '../tuning.ts';

/** Whether a player who is out could come back with the next stick, were it lit at `time`. */
export function canComeBack(camp: Camp, player: number, time: number) {
  const { Tally } = camp;
  const lives = livesLeft(camp);
  const isLit = stickOf(camp) !== undefined;
  const blasts = camp.state.sticks - Number(isLit);
  const hasNextStick = !isOver(camp) && lives - Number(isLit) > 1;
  return hasNextStick && Tally.comebacks[player] === 0 && time < COMEBACK.before && blasts + lives <= COMEBACK.sticks;
}

/** One at a time: whoever has the most hits, and among equals whoever has been out longest. */
function bringBack(camp: Camp, at: number) {
  const { world, Player, Tally, Out } = camp;
  const [player] = playersOf(camp)
    .filter((each) => isOut(camp, each) && Out.hits[each] >= COMEBACK.flares && canComeBack(camp, each, at))
    .sort((a, b) => Out.hits[b] - Out.hits[a] || Player.blastedAt[a] - Player.blastedAt[b]);
  if (player === undefined) return;
  removeComponent(world, player, Out);
  Player.lives[player] = 1;
  Tally.comebacks[player]++;
  camp.events.push({ type: 'comeback', seat: Player.seat[player] });
}

export function lightStick(camp: Camp) {
  const { world, state } = camp;
  const at = state.nextStickAt;
  if (at > state.clock.now) return;
  bringBack(camp, at);
  const stick = addEntity(world);
  const holder = state.random.pick(standingOf(camp));
  put(world, stick, camp.Stick, { heat: 0, burntTo: at });
  camp.fuses.add(stick, { duration: FUSE.duration - state.sticks * FUSE.shortening, grace: FUSE.grace });
  hold(camp, stick, holder, at);
  state.sticks++;
  state.nextStickAt = Infinity;
  camp.events.push({ type: 'lit', seat: camp.Player.seat[holder] });
}
