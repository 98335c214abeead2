import { batch, computed, signal } from '@preact/signals';
import { lastDevice } from '../../../input/device.ts';
import { autoAccelerate, preferences } from '../../../input/preferences.ts';
import { KEY_SETS } from '../../../input/key-sets.ts';
import { controllerOf } from '../../../input/controls-in-use.ts';
import { createCountIn } from '../../../ui/count-in.tsx';
import { peopleIn } from '../../game.ts';
import type { Frame } from '../../presentation.ts';
import { trackName } from '../messages/menu.ts';
import { t } from '../messages/play.ts';
import { nextRaceIn } from '../rules/game-state.ts';
import type { Rally } from '../rules/simulation.ts';
import { ActionType } from '../rules/world/controls.ts';
import type { RaceWorld } from '../rules/world/race-world.ts';
import { onlyRivalsRemain, isRacing, hasFinished, isPiloted } from '../rules/world/readouts.ts';
import type { Following } from '../view/camera/following.ts';
import type { Circuit } from '../view/circuit.ts';
import type { RaceFrame, RallyPlay } from '../view/common/race-frame.ts';
import type { Playback } from '../view/playback.ts';
import { createGauges } from './gauges.ts';
import { createMinimap } from './minimap.tsx';

/** Real milliseconds after the last person's finish before the standings cover the picture, and the camera can move on. */
const STANDINGS_AFTER = 1400;

/** Whether someone with a mouse has asked for the driving buttons. It lasts from one race to the next. */
export const buttonsWanted = signal(false);
export const showsButtons = computed(() => lastDevice.value === 'touch' || buttonsWanted.value);
/** A mouse can hold only one button, so with the buttons on screen the kart accelerates by itself too. */
export const acceleratesItself = computed(
  () => autoAccelerate() || (buttonsWanted.value && preferences.value.autoAccelerate !== 'never'),
);

/** As `acceleratesItself`, for one of the people at this screen. A small set of keys has none for the accelerator. */
export function acceleratesFor(player: number): boolean {
  const controller = controllerOf(player);
  if (!controller) return acceleratesItself.value;
  const choice = preferences.value.autoAccelerate;
  if (controller.kind === 'keys' && !KEY_SETS[controller.set].up) return true;
  return choice === 'touch' ? controller.kind === 'touch' : choice === 'always';
}

export interface Standing {
  seat: number;
  place: number;
  lap: number;
  /** Undefined while the kart is still out, and null if it has retired. */
  time: number | null | undefined;
}

function standingsOf(race: RaceWorld): Standing[] {
  const { place, lap, time } = race.timing.Racer;
  return race.timing.standings().map((kart) => ({
    seat: race.Kart.seat[kart],
    place: place[kart],
    lap: lap[kart],
    time: isRacing(race, kart) ? undefined : hasFinished(race, kart) ? time[kart] : null,
  }));
}

/** All that the HUD shows of one play. */
export function createDashboard(play: RallyPlay, circuit: Circuit, { hurrying }: Playback, following: Following) {
  const { race, state } = play.simulation;
  const dashboard = {
    /** For each viewport. */
    gauges: computed(() => following.viewed.value.map((seat) => createGauges(play, seat))),
    minimap: createMinimap(circuit, race.track),
    /** The shell counts in the first race, and this the rest of a cup. */
    countIn: createCountIn(),
    /** Which of a cup's races is being counted in. */
    title: signal<string | undefined>(undefined),
    panel: signal<'live' | 'cup' | undefined>(undefined),
    standings: signal<Standing[]>([]),
    atPodium: signal(false),
    /** Whole seconds until a cup's next race begins by itself. */
    nextRaceIn: signal(Infinity),
    hurrying,
    following,
    /** Whether the camera may be moved to another kart. */
    canFollow: signal(false),
    update,
  };
  const isDriving = (seat: number) => !isPiloted(race, race.karts()[seat]);
  /** Real milliseconds since every person was out of the race, and since anyone at this screen last drove. */
  let doneFor = onlyRivalsRemain(race) ? Infinity : 0;
  let idleFor = doneFor;
  let askedAt: number | undefined;

  /** Compares with the rules, since a continued game has the setting that it was left with. It asks once a step at most. */
  function keepAccelerator() {
    if (askedAt === race.state.time) return;
    askedAt = race.state.time;
    for (const [player, seat] of play.shown.entries()) {
      const isWanted = acceleratesFor(player);
      if (state.hands[seat].autoAccelerate === isWanted || play.simulation.seating.isComputer[seat]) continue;
      play.send({ player: seat, type: ActionType.autoAccelerate, value: Number(isWanted) }, performance.now());
    }
  }

  function showPanel(elapsed: number) {
    // Not before GO, or a skip would leave the count-in running. Nor among computers alone, where no one is waiting.
    const isWaiting = onlyRivalsRemain(race) && race.state.time > 0 && peopleIn(play.seats).length > 0;
    doneFor = isWaiting ? doneFor + elapsed : 0;
    const isDue = doneFor > STANDINGS_AFTER;
    const isCupDue = state.phase === 'standings' && (isDue || !isWaiting);
    dashboard.panel.value = isCupDue ? 'cup' : isDue && state.phase === 'racing' ? 'live' : undefined;
    if (isCupDue) dashboard.nextRaceIn.value = Math.ceil(nextRaceIn(play.simulation) / 1000);
    if (dashboard.panel.value !== 'live') return;
    const standings = standingsOf(race);
    if (JSON.stringify(standings) !== JSON.stringify(dashboard.standings.value)) dashboard.standings.value = standings;
  }

  /** Whoever drives again gets their own camera back. */
  function offerCamera(elapsed: number) {
    idleFor = play.shown.some(isDriving) ? 0 : idleFor + elapsed;
    const isFree = play.watching || !following.fitsScreen || idleFor > STANDINGS_AFTER;
    dashboard.canFollow.value = isFree && following.hasChoice;
    if (!isFree) following.reset();
  }

  function update(frame: RaceFrame, { screen, elapsed }: Frame<Rally>) {
    const { time } = race.state;
    if (screen === 'playing' && !play.watching) keepAccelerator();
    batch(() => {
      offerCamera(elapsed);
      for (const gauges of dashboard.gauges.value) gauges.update(frame, elapsed);
      dashboard.minimap.update(frame);
      const isLaterRace = state.races.length > 0 && state.phase === 'racing';
      dashboard.countIn.update(isLaterRace ? -time : -Infinity);
      dashboard.title.value =
        play.options.mode === 'cup' && time <= 0
          ? t('cup.raceTitle', { number: state.races.length + 1, track: trackName(race.track.plan.key) })
          : undefined;
      showPanel(elapsed);
    });
  }

  return dashboard;
}

export type Dashboard = ReturnType<typeof createDashboard>;
