import { Scene } from 'three';
import { createEffects } from '../../../art/effects/effects.ts';
import { rumble } from '../../../input/rumble.ts';
import { disposeScene } from '../../../stage/dispose.ts';
import { createCamera } from '../../../stage/lens.ts';
import { createShake } from '../../../stage/shake.ts';
import { SEAT_COLOURS } from '../../../ui/seat-badge.tsx';
import type { PartyOptions } from '../../common/party/party.ts';
import { createCloseUp } from '../../party-view/close-up.ts';
import { showEnding } from '../../party-view/ending.ts';
import type { View, ViewSetup } from '../../presentation.ts';
import { createHud, type DynamitePlay } from '../hud/hud.tsx';
import { isOver, type CampEvent } from '../rules/camp.ts';
import type { HotDynamite } from '../rules/index.ts';
import { sightOf } from '../rules/sight.ts';
import { addBlast } from './blast.ts';
import { addCampsite } from './campsite.ts';
import { addDangerRing } from './danger-ring.ts';
import { addCampers } from './campers.ts';
import { addFire } from './fire.ts';
import { createRing } from './ring.ts';
import { createSoundtrack } from './soundtrack.ts';
import { addStick, CATCH_POINT, OVER_THE_FIRE } from './stick.ts';

/** Milliseconds in which campers and hats come to rest, for the first frame of a game under way. */
const SETTLING = 3000;
/** The strength and milliseconds of a pad's rumble. */
const RUMBLES: Partial<Record<CampEvent['type'], [number, number]>> = {
  catch: [0.4, 70],
  fumble: [0.7, 200],
  blast: [1, 400],
};

export function createView(setup: ViewSetup<PartyOptions>): View<PartyOptions, HotDynamite> {
  const { seats, shown } = setup;
  const scene = new Scene();
  const camera = createCamera();
  const shake = createShake();
  const ring = createRing(seats.length);
  const effects = createEffects(scene);
  const campers = addCampers(scene, setup, ring, effects);
  const stick = addStick(scene, ring, campers, effects);
  const markHolder = addDangerRing(scene, ring);
  const closeUp = createCloseUp((seat) => [ring.spots[seat], ring.pointOf(seat, 3)]);
  const blast = addBlast(scene);
  const fire = addFire(scene);
  const prepare = addCampsite(scene);
  const hud = createHud(setup, ring, camera);
  const soundtrack = createSoundtrack(seats.length);
  let play: DynamitePlay;
  let headStart = 0;
  const heldBack: CampEvent[] = [];
  /** Play time stops with the rules, and the last blast must still play out. Undefined until then. */
  let sinceEnd: number | undefined;

  function show(event: CampEvent) {
    const hands = ring.pointOf(event.seat, ...CATCH_POINT);
    if (event.type === 'lit' || event.type === 'catch') effects.muzzleFlash(hands, 0.7);
    if (event.type === 'catch' && event.isCloseCall) effects.glitter(hands);
    if (event.type === 'fumble') effects.impact(hands);
    if (event.type === 'comeback') effects.poof(ring.spots[event.seat]);
    if (event.type === 'flare') fire.flare(event.isHit ? 1 : 0.3, SEAT_COLOURS[event.seat]);
    if (event.type === 'flare' && event.isHit) effects.impact(OVER_THE_FIRE);
    if (event.type === 'blast') {
      blast.setOff(hands);
      effects.impact(hands);
      shake.add(0.9);
    }
    const buzz = RUMBLES[event.type];
    if (buzz && !play.watching && shown.includes(event.seat)) rumble(shown.indexOf(event.seat), ...buzz);
  }

  return {
    Hud: hud.Hud,
    begin(next) {
      play = next;
      headStart = SETTLING;
      sinceEnd = isOver(play.simulation.camp) ? SETTLING : undefined;
      heldBack.length = 0;
      effects.clear();
      blast.clear();
      shake.clear();
      soundtrack.stop();
      hud.begin();
    },
    update(frame) {
      const { camp } = play.simulation;
      const { area, elapsed } = frame;
      const viewports = [{ scene, camera, area, prepare: () => prepare(camera) }];
      // The picture holds its breath until the server says whether the stick was thrown in time.
      if (frame.unconfirmed?.some(({ type }) => type === 'blast') && !sightOf(camp, frame.time).fuse) {
        heldBack.push(...frame.events);
        return viewports;
      }
      if (isOver(camp) && sinceEnd === undefined) showEnding(play, effects);
      sinceEnd = isOver(camp) ? (sinceEnd ?? 0) + elapsed : undefined;
      const time = frame.time + (sinceEnd ?? 0);
      const sight = sightOf(camp, time);
      const clear = hud.clearOf(frame);
      ring.fit(camera, { area, clear });
      closeUp(camera, area, clear, play.simulation.result(), elapsed + headStart);
      for (const event of [...heldBack.splice(0), ...frame.events]) {
        show(event);
        soundtrack.hear(event);
        hud.hear(play, event, sight, time);
      }
      for (const event of frame.withdrawn ?? []) hud.forget(event);
      hud.update(play, sight, area, time);
      shake.apply(camera, elapsed);
      campers.update(camp, sight, sight.fuse ? stick.position : OVER_THE_FIRE, time, elapsed + headStart);
      headStart = 0;
      stick.update(sight, time, elapsed);
      markHolder(sight);
      fire.update(elapsed);
      blast.update(elapsed);
      effects.update(elapsed);
      soundtrack.follow(camp, sight);
      return viewports;
    },
    dispose() {
      soundtrack.stop();
      disposeScene(scene);
    },
  };
}
