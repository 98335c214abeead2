import { signal } from '@preact/signals';
import type { Viewport } from '../../../stage/viewport.ts';
import type { Frame, View } from '../../presentation.ts';
import { createDashboard, type Dashboard } from '../hud/dashboard.ts';
import { Hud } from '../hud/hud.tsx';
import { createTags } from '../hud/tags.tsx';
import type { RallyOptions } from '../rules/options.ts';
import type { Race } from '../rules/race.ts';
import type { Rally } from '../rules/rally.ts';
import { createChaseCamera } from './chase-camera.ts';
import { createCircuit } from './circuit.ts';
import { honoursOf } from './honours.ts';
import { feelJolts } from './jolts.ts';
import type { Moment, RallyPlay } from './moment.ts';
import { createPlayback, type Playback } from './playback.ts';
import { createPodium, type Podium } from './podium.ts';
import { createSound } from './sound.ts';
import { splitScreen } from './split.ts';

/** Real milliseconds that the karts roll on after the last finish, and that the podium then has to itself. */
export const OUTRO = { rollOn: 1500, podium: 2100 };
/** Milliseconds: the most that one frame animates, however fast the race is being wound on. */
const LONGEST_FRAME = 200;

export function createView(options: RallyOptions): View<RallyOptions, Rally> {
  const circuit = createCircuit(options);
  const { scene, racers, players } = circuit;
  const chases = racers.slice(0, players).map(createChaseCamera);
  const sound = createSound(
    racers,
    chases.map(({ camera }) => camera),
  );
  const tags = createTags(circuit);
  let current: { play: RallyPlay; playback: Playback; dashboard: Dashboard };
  /** A replay that seeks begins again under the same HUD. */
  const shownDashboard = signal<Dashboard | undefined>(undefined);
  let shownRace: Race | undefined;
  let podium: Podium | undefined;
  let clock = 0;
  let overFor = 0;

  function show(race: Race) {
    shownRace = race;
    circuit.open(race.track);
    for (const chase of chases) chase.cut();
  }

  function watchRace(moment: Moment, frame: Frame<Rally>): Viewport[] {
    const { play, playback, dashboard } = current;
    const isSetup = frame.screen === 'setup';
    circuit.update(moment);
    const layouts = splitScreen(frame, isSetup ? 1 : players);
    const viewports = layouts.map((layout, player): Viewport => {
      const chase = chases[player];
      const { camera, focus } = chase;
      feelJolts(moment, racers[player], chase, play.watching);
      chase.update(moment, layout, playback.hurrying.value ? moment.elapsed : frame.elapsed, isSetup);
      return { scene, camera, area: layout.area, prepare: () => circuit.prepare(camera, focus, player) };
    });
    if (isSetup) return viewports;
    if (frame.screen === 'playing') sound.update(moment, playback.hurrying.value);
    dashboard.update(moment, frame);
    tags.followRace(moment.race, viewports, play);
    return viewports;
  }

  function watchPodium(ceremony: Podium, moment: Moment, frame: Frame<Rally>): Viewport[] {
    const { camera, group } = ceremony;
    circuit.update({ ...moment, elapsed: frame.elapsed }, () => ceremony.update(frame.elapsed, frame));
    tags.followPodium(ceremony, frame.area, current.play);
    return [{ scene, camera, area: frame.area, prepare: () => circuit.prepare(camera, group.position) }];
  }

  function openPodium({ simulation }: RallyPlay): Podium {
    sound.stop();
    circuit.tools.clear();
    current.dashboard.atPodium.value = true;
    const ceremony = createPodium(simulation.race.track, honoursOf(simulation.result()!), circuit.tools);
    scene.add(ceremony.group);
    return ceremony;
  }

  return {
    begin(play) {
      const playback = createPlayback(play);
      current = { play, playback, dashboard: createDashboard(play, circuit, playback) };
      shownDashboard.value = current.dashboard;
      podium?.dispose();
      podium = undefined;
      overFor = 0;
      sound.stop();
      circuit.ghost?.begin(play.rival);
      show(play.simulation.race);
    },
    update(frame) {
      const { play, playback } = current;
      const { race, phase } = play.simulation;
      if (race !== shownRace || frame.events.some(({ type }) => type === 'skipped')) show(race);
      const elapsed = Math.min(LONGEST_FRAME, playback.update(frame.elapsed, frame.events));
      const isOver = phase === 'over';
      clock += elapsed;
      const moment = { race, events: frame.events, alpha: isOver ? 1 : frame.alpha, elapsed, clock, isOver };
      if (isOver) overFor += frame.elapsed;
      if (isOver && (overFor >= OUTRO.rollOn || frame.screen === 'results')) podium ??= openPodium(play);
      return podium ? watchPodium(podium, moment, frame) : watchRace(moment, frame);
    },
    Hud: ({ play }) => (
      <Hud play={play} dashboard={shownDashboard.value!}>
        <tags.Layer />
      </Hud>
    ),
    dispose() {
      sound.stop();
      circuit.dispose();
    },
  };
}
