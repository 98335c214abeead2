import { Scene } from 'three';
import { createEffects } from '../../art/effects/effects.ts';
import { rumble } from '../../input/rumble.ts';
import { disposeScene } from '../../stage/dispose.ts';
import { createCamera } from '../../stage/lens.ts';
import { createShake } from '../../stage/shake.ts';
import { SEAT_COLOURS } from '../../ui/seat-badge.tsx';
import type { PartyOptions } from '../common/party/party.ts';
import { createCloseUp } from '../party-view/close-up.ts';
import { showEnding } from '../party-view/ending.ts';
import type { Play, View, ViewSetup } from '../presentation.ts';
import { createHud } from './hud/hud.tsx';
import type { GalleryEvent } from './rules/gallery.ts';
import type { BottleAlley } from './rules/simulation.ts';
import { addAlley } from './view/alley.ts';
import { createBullets } from './view/bullets.ts';
import { createFraming } from './view/framing.ts';
import { createGunners } from './view/gunners.ts';
import { createSoundtrack } from './view/soundtrack.ts';
import { createTargets, GLASS } from './view/targets.ts';

/** How hard each kind shakes the camera and the pad of whoever hit it. */
const JOLT = { bottle: 0.1, gold: 0.35, jug: 0.6, keg: 0.8 };
/** Milliseconds added to the first frame of a play, which may be paused, so that no gunner is still turning. */
const SETTLING = 1000;

export function createView(setup: ViewSetup<PartyOptions>): View<PartyOptions, BottleAlley> {
  const { seats, shown } = setup;
  const scene = new Scene();
  const camera = createCamera();
  const shake = createShake();
  const framing = createFraming(seats.length);
  const effects = createEffects(scene);
  const gunners = createGunners(scene, setup, framing, effects);
  const placeTargets = createTargets(scene, framing);
  const placeBullets = createBullets(scene, framing);
  const alley = addAlley(scene, framing);
  const closeUp = createCloseUp((seat) => [framing.spots[seat], gunners.topOf(seat)]);
  const soundtrack = createSoundtrack(shown);
  const hud = createHud(setup, { camera, framing, gunners });
  let play: Play<PartyOptions, BottleAlley>;
  let headStart = 0;

  function showSmash({ seat, kind, station }: Extract<GalleryEvent, { type: 'smash' }>) {
    const position = framing.station(station).setZ(0.5);
    if (kind === 'keg') effects.explosion(position);
    else for (const colour of [GLASS[kind], SEAT_COLOURS[seat]]) effects.shatter(position, colour);
    if (kind === 'gold' || kind === 'jug') effects.glitter(position);
    if (kind === 'jug') effects.jackpot(position);
    const person = shown.indexOf(seat);
    shake.add(JOLT[kind] * (person < 0 ? 0.4 : 1));
    if (person >= 0 && !play.watching) rumble(person, JOLT[kind], 200 * JOLT[kind] + 40);
  }

  return {
    Hud: hud.Hud,
    begin(next) {
      play = next;
      headStart = SETTLING;
      effects.clear();
      shake.clear();
      soundtrack.stop();
      hud.begin();
    },
    update(frame) {
      const { events, time, elapsed, area } = frame;
      const { gallery, seating } = play.simulation;
      const clear = hud.clearOf(frame);
      framing.fit(camera, area, clear);
      closeUp(camera, area, clear, play.simulation.result(), elapsed + headStart);
      for (const event of events) {
        if (event.type === 'smash') showSmash(event);
        if (event.type === 'withdrawn') effects.poof(framing.station(0));
        if (event.type === 'over') showEnding(play, effects);
      }
      gunners.update(gallery, time, elapsed + headStart);
      headStart = 0;
      placeTargets(gallery, time, frame.screen === 'setup' || gallery.state.isOver, frame.unconfirmed);
      const hasSights = !gallery.state.isOver && gallery.state.jugTakers.length === 0 && time > 0;
      const beamed = hasSights ? shown.filter((seat) => !seating.isComputer[seat]) : [];
      placeBullets(gallery, time, gunners.muzzles, beamed);
      effects.update(elapsed);
      alley.update(elapsed);
      soundtrack.follow(gallery, events, time);
      // Before the camera shakes, so that sights and words hold still.
      hud.update(play, frame);
      shake.apply(camera, elapsed);
      return [{ scene, camera, area, prepare: () => alley.prepare(camera) }];
    },
    dispose() {
      soundtrack.stop();
      disposeScene(scene);
    },
  };
}
