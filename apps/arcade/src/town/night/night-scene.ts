import { smooth } from '@sundown/core';
import { Scene } from 'three';
import { type Pose, POSES } from '../../art/cast/poses.ts';
import { createEffects } from '../../art/effects/effects.ts';
import { seedLooks } from '../../art/mesh/random.ts';
import type { Layout } from '../../games/presentation.ts';
import { disposeScene } from '../../stage/dispose.ts';
import { projectToPage } from '../../stage/lens.ts';
import { prefersReducedMotion } from '../../stage/motion.ts';
import { showsDetail } from '../../stage/quality.ts';
import type { Rect, Viewport } from '../../stage/viewport.ts';
import { createStreet } from '../street.ts';
import { createBandstand, DECK } from './bandstand.ts';
import { ceremonyMarks, ceremonyShot, CUES } from './ceremony.ts';
import { CHIP, createChips } from './chips.ts';
import { createCrowd } from './crowd.ts';
import { addEvening } from '../../art/lighting/evening.ts';
import { type Figure, leadersOf, type NightState, type PlaySound } from './figures.ts';
import { createFireworks } from '../../art/effects/fireworks.ts';
import { createFraming } from '../../stage/framing.ts';
import { lineShot, STAGE_SHOT } from './shots.ts';
import { createLineUp, LINE, spotInLine } from './line-up.ts';
import { nightfall } from './nightfall.ts';
import { createPrizeGiving } from './prize-giving.ts';
import { createPrizes } from './prizes.ts';
import { createSpotlights } from './spotlights.ts';
import { createStandings } from './standings.ts';

/** Where a figure is on the page, in CSS pixels. */
interface Anchor {
  /** Over the hat, and over a leader's star. */
  head: { x: number; y: number };
  feet: { x: number; y: number };
  /** How wide a label may be without touching its neighbour's, while they stand in line. */
  room: number;
}

export interface NightScene {
  show(state: NightState): void;
  /** It frames the action in `layout.clear`. */
  update(layout: Layout, elapsed: number): Viewport[];
  /** By seat, as of the last `update`. */
  anchors(): Anchor[];
  /** That seat's figure hops and waves. */
  react(seat: number): void;
  /** That seat's figure takes a pose for a moment. */
  act(seat: number, pose: Pose): void;
  /** Whether the ceremony has shown who won. On a slow device that is later than `CUES.reveal` by the clock. */
  isRevealed(): boolean;
  dispose(): void;
}

/** Metres that a leader's star takes over their hat. */
const STAR_ROOM = 1.4;
/** Beside the stage and over it. */
const ROCKETS = [
  [10, 9.4],
  [4.5, 12.6],
  [14, 11.5],
];
const SOUND_CUES = [
  [CUES.drumRoll, 'drum-roll'],
  [CUES.reveal, 'fanfare'],
  [CUES.lift, 'applause'],
] as const;

/** Main Street on a games night: the line-up, the standings and the ceremony. `colours` are the seats'. */
export function createNightScene(colours: readonly string[], play: PlaySound): NightScene {
  seedLooks(5);
  const scene = new Scene();
  const { sunlight, sky, dim } = addEvening(scene);
  scene.add(...createStreet({ hasStage: true }).map(nightfall));
  const [bandstand, crowd, chips, prizes, spotlights] = [
    createBandstand(),
    createCrowd(),
    createChips(),
    createPrizes(),
    createSpotlights(),
  ];
  const effects = createEffects(scene);
  const [lineUp, standings, fireworks] = [
    createLineUp(effects, play),
    createStandings(play),
    createFireworks(DECK.front, (pan) => play('firework', { pan }), ROCKETS),
  ];
  const prizeGiving = createPrizeGiving(prizes, spotlights);
  scene.add(
    ...[bandstand, crowd, prizes, lineUp, fireworks, prizeGiving].map(({ object }) => object),
    chips.mesh,
    spotlights.mesh,
  );
  const framing = createFraming();
  const { camera } = framing;

  let state: NightState = { phase: 'join', figures: [] };
  /** Undefined until the first frame. */
  let page: Rect | undefined;
  let [seconds, inPhase] = [0, 0];
  /** What glides to where the phase wants it: the curtains, the lamps, the crowd, and each figure's stack. */
  const levels = new Map<string, number>();

  /** How far the ceremony has got. In any other phase it has not begun. */
  const ceremonyTime = () => (state.phase !== 'champion' ? -1 : prefersReducedMotion() ? Infinity : inPhase);
  const performersOf = (figures: readonly Figure[]) =>
    lineUp.members().flatMap(({ figure, performer }) => (figures.includes(figure) ? performer : []));
  const starred = () => (state.phase === 'standings' ? performersOf(standings.leaders()) : []);

  function glide(name: string, target: number, halfLife: number, elapsed: number): number {
    const level = prefersReducedMotion() ? target : smooth(levels.get(name) ?? target, target, halfLife, elapsed);
    levels.set(name, level);
    return level;
  }

  /** Moves the figures and their stacks, and gives the shot that shows them. */
  function placeFigures(time: number, elapsed: number) {
    const { phase, figures } = state;
    const isCounted = phase === 'standings';
    if (isCounted) standings.update(elapsed);
    const heights = figures.map((figure, seat) => {
      const isInLine = lineUp.members()[seat].performer.feet.z < LINE.z + 0.1;
      const height = isCounted ? standings.heightOf(figure) : phase === 'join' && isInLine ? CHIP : 0;
      return glide(`stack ${figure.id}`, height, 90, elapsed);
    });
    const inLine = (figure: Figure, seat: number) => ({
      ...spotInLine(seat, figures.length),
      pose: isCounted ? standings.poseOf(figure) : (figure.pose ?? POSES.idle),
    });
    lineUp.update(phase === 'champion' ? ceremonyMarks(figures, time) : figures.map(inLine), heights, elapsed);
    chips.clear();
    lineUp.members().forEach(({ performer }, seat) => chips.stack(performer.feet, heights[seat], colours[seat]));

    if (figures.length === 0) return STAGE_SHOT;
    const onLine = lineShot(figures.length, isCounted ? Math.max(...heights) + STAR_ROOM / 2 : 0);
    return phase === 'champion' ? ceremonyShot(figures, time, onLine) : onLine;
  }

  function dressStage(time: number, elapsed: number) {
    const champions = performersOf(leadersOf(state.figures));
    const open = glide('curtains', Number(time >= CUES.reveal + 400 || state.figures.length === 0), 200, elapsed);
    bandstand.openCurtains(open);
    dim(glide('dark', Number(time >= 0 && time < CUES.reveal), 160, elapsed));
    const isCounting = state.phase === 'standings' && standings.isCounting();
    crowd.show(seconds, glide('crowd', Number(time >= CUES.reveal || isCounting), 120, elapsed));

    prizes.clear();
    spotlights.clear();
    prizeGiving.object.visible = open > 0.01;
    if (prizeGiving.object.visible) prizeGiving.present(champions, time, seconds, elapsed);
    if (time >= 0) prizeGiving.light(champions, state.figures.length, time);
    for (const { object, feet, height } of starred()) {
      const position = object.position.clone().setY(object.position.y + height() + STAR_ROOM - 0.5);
      prizes.star(position, { rotation: [0, 0.6 * Math.sin(seconds * 2), 0], scale: 0.8 });
      spotlights.aim(feet.clone().setY(0), feet.x, 0.85);
    }
    fireworks.update(prefersReducedMotion() ? -1 : time - CUES.lift, elapsed);
  }

  function playCues(elapsed: number) {
    const cues = prefersReducedMotion() ? ([[0, 'fanfare']] as const) : SOUND_CUES;
    for (const [at, sound] of cues) if (inPhase <= at && at < inPhase + elapsed) play(sound);
  }

  function prepare() {
    // The lowest quality draws the scenery's shadows just once, so whatever moves casts none there.
    const isDetailed = showsDetail(camera);
    crowd.mesh.castShadow = chips.mesh.castShadow = isDetailed;
    lineUp.castShadows(isDetailed);
    for (const host of prizeGiving.hosts) host.castShadow(isDetailed);
    sunlight.holdShadows(Number(isDetailed));
  }

  return {
    show(next) {
      if (next.phase !== state.phase) inPhase = 0;
      state = next;
      lineUp.show(next.figures, page && next.phase === 'join' ? (next.entrance ?? 'drop') : undefined);
      standings.show(next.figures);
    },
    update(layout, elapsed) {
      page = layout.area;
      if (state.phase === 'champion') playCues(elapsed);
      inPhase += elapsed;
      const drift = prefersReducedMotion() ? 0 : elapsed;
      seconds += drift / 1000;
      sky.update(drift);
      const shot = placeFigures(ceremonyTime(), elapsed);
      dressStage(ceremonyTime(), elapsed);
      effects.update(elapsed);
      framing.update(shot, layout, seconds, elapsed);
      return [{ scene, camera, area: page, prepare }];
    },
    anchors() {
      const area = page;
      if (!area) return [];
      return lineUp.members().map(({ performer }) => {
        const { x, y, z } = performer.feet;
        const at = (right: number, up: number) => projectToPage(camera, area, [x + right, y + up, z]);
        const top = performer.height() + (starred().includes(performer) ? STAR_ROOM : 0.15);
        return { head: at(0, top), feet: at(0, 0), room: at(LINE.spacing, 0).x - at(0, 0).x };
      });
    },
    react: (seat) => lineUp.members()[seat]?.performer.hop(),
    act: (seat, pose) => lineUp.members()[seat]?.performer.act(pose),
    isRevealed: () => ceremonyTime() >= CUES.reveal,
    dispose: () => disposeScene(scene),
  };
}
