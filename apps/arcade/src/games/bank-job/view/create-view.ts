import { Scene } from 'three';
import { createEffects } from '../../../art/effects/effects.ts';
import { times } from '../../../art/mesh/patterns.ts';
import { playSound } from '../../../audio/audio.ts';
import { rumble } from '../../../input/rumble.ts';
import { disposeScene } from '../../../stage/dispose.ts';
import { createCamera, projectToPage } from '../../../stage/lens.ts';
import { createShake } from '../../../stage/shake.ts';
import type { Rect } from '../../../stage/viewport.ts';
import type { PartyOptions } from '../../common/party/party.ts';
import { createCloseUp } from '../../party-view/close-up.ts';
import { isEndUnconfirmed } from '../../party-view/ending.ts';
import type { View, ViewSetup } from '../../presentation.ts';
import type { HeistEvent } from '../rules/heist.ts';
import type { BankJob } from '../rules/index.ts';
import { addCages } from './cages.ts';
import { addGuard } from './guard-figure.ts';
import { createHud, narrate } from './hud.tsx';
import { GALLERY, layOut } from './layout.ts';
import { activityOf, certainActivityOf, type BankPlay } from './readout.ts';
import { addRobbers } from './robbers.ts';
import { createSoundtrack } from './soundtrack.ts';
import { addVault } from './vault.ts';

/** Metres from the floor to just over the guard's cap. */
const SIGN_HEIGHT = GALLERY.height + 4.7;
/** Milliseconds between two sparks off a dial that is turned at double speed. */
const SPARK_GAP = 25;

export function createView(setup: ViewSetup<PartyOptions>): View<PartyOptions, BankJob> {
  const { seats, shown } = setup;
  const scene = new Scene();
  const camera = createCamera();
  const lightVault = addVault(scene);
  const guard = addGuard(scene);
  const robbers = addRobbers(scene, setup);
  const showCages = addCages(scene, seats.length);
  const closeUp = createCloseUp((seat) => robbers[seat].span());
  const effects = createEffects(scene);
  const shake = createShake();
  const soundtrack = createSoundtrack(seats.length, shown);
  const hud = createHud(setup);
  let play: BankPlay;
  let isFirstSight = true;
  let sparksDue = 0;

  const openedSafes = () => play.simulation.result()?.rows.flatMap(({ time }, seat) => (time > 0 ? seat : [])) ?? [];

  function finish() {
    const opened = openedSafes();
    for (const seat of opened) effects.jackpot(robbers[seat].dial);
    if (opened.length > 0) playSound('safe-open');
    // A watcher cheers for any seat.
    const hasWon = shown.length === 0 || shown.some((seat) => activityOf(play.simulation, seat) === 'won');
    playSound(hasWon ? 'celebration' : 'defeat');
  }

  function react(event: HeistEvent) {
    soundtrack.hear(event, play.simulation.heist);
    narrate(event, play);
    if (event.type === 'look') shake.add(0.3);
    if (event.type === 'over') finish();
    if (!('seat' in event)) return;
    const { dial } = robbers[event.seat];
    if (event.type === 'tumbler') effects.glitter(dial);
    if (event.type === 'caught') effects.impact(dial);
    if (event.type !== 'caught' || !shown.includes(event.seat)) return;
    shake.add(0.45);
    if (!play.watching) rumble(shown.indexOf(event.seat), 1, 260);
  }

  function anchorsIn(area: Rect) {
    const [sign, metreHigher] = [0, 1].map((rise) => projectToPage(camera, area, [0, SIGN_HEIGHT + rise, GALLERY.z]));
    const hats = robbers.map(({ label }) => projectToPage(camera, area, label));
    return { sign: { ...sign, unit: sign.y - metreHigher.y }, hats };
  }

  return {
    Hud: hud.Hud,
    begin(next) {
      play = next;
      isFirstSight = true;
      effects.clear();
      shake.clear();
      soundtrack.stop();
    },
    update(frame) {
      const { area, elapsed, events, unconfirmed = [] } = frame;
      const { heist } = play.simulation;
      const { state } = heist;
      const activities = seats.map((_, seat) => certainActivityOf(play.simulation, seat, unconfirmed));
      const result = isEndUnconfirmed(unconfirmed) ? undefined : play.simulation.result();
      const layout = layOut(seats.length, area);
      const clear = hud.clearOf(frame);
      layout.aim(camera, clear);
      lightVault(state.isOver || state.guard.phase === 'look', layout.hazeFrom);
      guard.update(state, activities.includes('caught'), elapsed, isFirstSight);

      const sparks = Math.floor((sparksDue += elapsed / SPARK_GAP));
      sparksDue -= sparks;
      robbers.forEach((robber, seat) => {
        robber.update(heist, activities[seat], layout.booths[seat], elapsed, isFirstSight);
        if (activities[seat] === 'frantic') times(sparks, () => effects.fizz(robber.dial));
      });
      showCages(activities, layout.booths, elapsed, isFirstSight);
      closeUp(camera, area, clear, result, isFirstSight ? Infinity : elapsed);
      isFirstSight = false;

      // Before the camera shakes, so that words hold still.
      hud.show(play, result, activities, anchorsIn(area));
      for (const event of events) react(event);
      soundtrack.follow(heist);
      effects.update(elapsed);
      shake.apply(camera, elapsed);
      return [{ scene, camera, area }];
    },
    dispose() {
      soundtrack.stop();
      disposeScene(scene);
    },
  };
}
