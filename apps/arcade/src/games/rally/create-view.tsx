import { signal } from '@preact/signals';
import type { Viewport } from '../../stage/viewport.ts';
import type { Frame, View } from '../presentation.ts';
import { createEndings, OUTRO } from './ending.ts';
import { createDashboard, type Dashboard } from './hud/dashboard.ts';
import { loadFight } from './hud/load-fight.ts';
import { Hud } from './hud/hud.tsx';
import { createTags } from './hud/tags.tsx';
import { hasHeats } from './rules/heats.ts';
import type { Rally } from './rules/simulation.ts';
import type { RallyOptions } from './rules/world/options.ts';
import { seatsOnTrack } from './rules/world/readouts.ts';
import type { Track } from './tracks/track.ts';
import { createChaseCamera } from './view/camera/chase-camera.ts';
import { createFollowing } from './view/camera/following.ts';
import { feelImpacts } from './view/camera/impacts.ts';
import { isQuartered, splitScreen } from './view/camera/split-screen.ts';
import { createCircuit } from './view/circuit.ts';
import type { RallyPlay, RallySetup, RaceFrame } from './view/common/race-frame.ts';
import { createPlayback, type Playback } from './view/playback.ts';
import { createSound } from './view/sound.ts';

/** Milliseconds: the most that one frame animates, however fast the race is being wound on. */
const LONGEST_FRAME = 200;

/** Joins the scene, the sound and the HUD. */
export function createView(
  setup: RallySetup,
  following = createFollowing(setup),
  offsetOf?: RaceFrame['offsetOf'],
): View<RallyOptions, Rally> {
  const circuit = createCircuit(setup, following.mostViewports);
  const { scene, kartViews } = circuit;
  const chases = kartViews.map(createChaseCamera);
  const sound = createSound(kartViews);
  const tags = createTags(circuit, following.mostViewports);
  const endings = createEndings(setup, circuit, tags);
  let current: { play: RallyPlay; playback: Playback; dashboard: Dashboard } | undefined;
  /** A replay that seeks begins again under the same HUD. */
  const shownDashboard = signal<Dashboard | undefined>(undefined);
  let shownTrack: Track | undefined;
  let lastViewed: readonly number[] | undefined;
  let clock = 0;
  let overFor = 0;

  function cutTo(track: Track) {
    shownTrack = track;
    circuit.open(track);
    for (const chase of chases) chase.cut();
  }

  function watchRace(raceFrame: RaceFrame, frame: Frame<Rally>): Viewport[] {
    const { play, playback, dashboard } = current!;
    const { viewed } = raceFrame;
    const isSetup = frame.screen === 'setup';
    circuit.ghosts?.show(play.ghosts?.());
    circuit.update(raceFrame);
    const count = isSetup ? 1 : viewed.length;
    const isQuarter = isQuartered(count, hasHeats(setup));
    const viewports = splitScreen(frame, count, hasHeats(setup)).map((layout, index): Viewport => {
      const seat = viewed[index];
      const chase = chases[seat];
      const { camera, focus } = chase;
      feelImpacts(raceFrame, kartViews[seat], chase, play.watching ? -1 : play.shown.indexOf(seat));
      chase.looksBack = frame.screen === 'playing' && dashboard.looksBack(seat);
      chase.update(raceFrame, layout, playback.hurrying.value ? raceFrame.elapsed : frame.elapsed, isSetup);
      const prepare = () => circuit.prepare(camera, focus, seat, isQuarter, chase.looksBack);
      return { scene, camera, area: layout.area, prepare };
    });
    if (isSetup) return viewports;
    loadFight();
    const listeners = viewports.map(({ camera, area }, index) => ({
      seat: viewed[index],
      camera,
      side: area.width === frame.area.width ? 0 : area.x === frame.area.x ? -1 : 1,
    }));
    if (frame.screen === 'playing') sound.update(raceFrame, listeners, playback.hurrying.value);
    // First, as the tags may measure the page, which is free until something has changed it.
    tags.followRace(raceFrame, viewports, play);
    dashboard.update(raceFrame, frame);
    return viewports;
  }

  function openEnding() {
    sound.stop();
    current!.dashboard.atPodium.value = true;
    endings.open(current!.play);
  }

  const ceremony = { longest: OUTRO.ceremony, isOver: () => endings.current.peek()?.isOver() ?? false };

  return {
    countsIn: hasHeats(setup),
    outro: setup.options.mode === 'cup' ? ceremony : undefined,
    begin(play) {
      // A seek begins the same game again, and keeps the kart that is followed.
      if (play.simulation !== current?.play.simulation) following.reset();
      following.setField(seatsOnTrack(play.simulation.race));
      const playback = createPlayback(play);
      current = { play, playback, dashboard: createDashboard(play, circuit, playback, following) };
      shownDashboard.value = current.dashboard;
      endings.close();
      overFor = 0;
      sound.stop();
      cutTo(play.simulation.race.track);
    },
    update(frame) {
      const { play, playback } = current!;
      const { race, state } = play.simulation;
      const { events, withdrawn, unconfirmed } = frame;
      if (race.track !== shownTrack || events.some(({ type }) => type === 'skipped' || type === 'next-race')) {
        cutTo(race.track);
      }
      following.setField(seatsOnTrack(race));
      const viewed = following.viewed.value;
      if (viewed !== lastViewed) {
        lastViewed = viewed;
        sound.stop();
        for (const chase of chases) chase.cut();
      }
      const elapsed = Math.min(LONGEST_FRAME, playback.update(frame.elapsed, events));
      const isOver = state.phase === 'over';
      clock += elapsed;
      const alpha = isOver ? 1 : frame.alpha;
      const raceFrame = { race, events, withdrawn, offsetOf, viewed, alpha, elapsed, clock, isOver, overFor };
      if (isOver) overFor += frame.elapsed;
      const isEndingDue = isOver && !unconfirmed?.length && (overFor >= OUTRO.rollOn || frame.screen === 'results');
      if (isEndingDue && !endings.current.peek()) openEnding();
      return endings.current.peek()?.update(frame, raceFrame) ?? watchRace(raceFrame, frame);
    },
    Hud({ play }) {
      const Overlay = endings.current.value?.Overlay;
      return (
        <Hud play={play} dashboard={shownDashboard.value!}>
          <tags.Layer />
          {Overlay && <Overlay />}
        </Hud>
      );
    },
    dispose() {
      sound.stop();
      endings.close();
      circuit.dispose();
    },
  };
}
