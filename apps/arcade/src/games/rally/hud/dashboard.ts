import { batch, computed, signal } from '@preact/signals';
import { inputRouter } from '../../../input/router.ts';
import { formatList } from '../../../messages/format.ts';
import { announce } from '../../../ui/announce.ts';
import { createCountIn } from '../../../ui/count-in.tsx';
import { peopleIn } from '../../game.ts';
import type { Frame } from '../../presentation.ts';
import { trackName } from '../messages/menu.ts';
import { t } from '../messages/play.ts';
import { heatsOf } from '../rules/game-state.ts';
import { hasHeats } from '../rules/heats.ts';
import type { Rally } from '../rules/simulation.ts';
import { driversIn, onlyRivalsRemain, waitLeft } from '../rules/waits.ts';
import { ActionType } from '../rules/world/controls.ts';
import type { RallyEvent } from '../rules/world/events.ts';
import type { RaceWorld } from '../rules/world/race-world.ts';
import { isRacing, hasFinished } from '../rules/world/readouts.ts';
import type { Following } from '../view/camera/following.ts';
import type { Circuit } from '../view/circuit.ts';
import type { RaceFrame, RallyPlay } from '../view/common/race-frame.ts';
import type { Playback } from '../view/playback.ts';
import { acceleratesItself } from './assists.ts';
import { playerControls } from './controls.ts';
import { createGauges, placeOf } from './gauges.ts';
import { createMinimap } from './minimap.tsx';

/** Real milliseconds after the last person's finish before the standings cover the picture, and the camera can move on. */
const STANDINGS_AFTER = 1400;
/** Real milliseconds between two readings of the instruments, in which a kart covers about half a pixel of the map. */
export const READ_EVERY = 48;

export interface Standing {
  seat: number;
  place: number;
  lap: number;
  /** Undefined while the kart is still out, and null if it has retired. */
  time: number | null | undefined;
}

export function standingsOf(race: RaceWorld): Standing[] {
  const { lap, time } = race.timing.Racer;
  const standings = race.timing.standings().map((kart) => ({
    seat: race.Kart.seat[kart],
    place: placeOf(race, kart),
    lap: race.state.time > 0 ? lap[kart] : 0,
    time: isRacing(race, kart) ? undefined : hasFinished(race, kart) ? time[kart] : null,
  }));
  return standings.sort((one, other) => one.place - other.place);
}

/** All that the HUD shows of one play. */
export function createDashboard(play: RallyPlay, circuit: Circuit, { hurrying }: Playback, following: Following) {
  const { simulation } = play;
  const { race, state } = simulation;
  const dashboard = {
    hasHeats: hasHeats(play),
    /** By the index of a seat in `shown`. */
    controls: playerControls(play.shown.length),
    phase: signal(state.phase),
    /** How many of the game's races and of this race's heats are over. */
    racesOver: signal(0),
    heatsOver: signal(0),
    /** For each viewport. */
    gauges: computed(() => following.viewed.value.map((seat) => createGauges(play, seat))),
    minimap: createMinimap(circuit, race.track),
    /** For a cup's later races and for every heat. The shell counts in any other start. */
    countIn: createCountIn(),
    /** Which race or heat is being counted in. */
    title: signal<string | undefined>(undefined),
    panel: signal<'live' | 'cup' | undefined>(undefined),
    standings: signal<Standing[]>([]),
    atPodium: signal(false),
    /** Whole seconds until a cup's standings or a waiting grid go on by themselves. */
    waitLeft: signal(Infinity),
    /** Whether all at this screen have asked to go on, and wait for people elsewhere. */
    hasAsked: signal(false),
    hurrying,
    following,
    /** Whether the camera may be moved to another kart. */
    canFollow: signal(false),
    looksBack,
    update,
  };
  /** In a room, a press takes a kart back from the computer, so its person needs its camera and its buttons. */
  const mayDrive = (seat: number) =>
    play.isLive
      ? race.peopleRacing().some((kart) => race.Kart.seat[kart] === seat)
      : driversIn(simulation).includes(seat);
  /** Real milliseconds since every person was out of the race, and since anyone at this screen last drove. */
  let doneFor = onlyRivalsRemain(simulation) ? Infinity : 0;
  let idleFor = doneFor;
  /** The title of the last waiting grid that was read out. */
  let announcedFor: string | undefined;
  let askedAt: number | undefined;
  /** The gauges that were last read, and the real milliseconds since. */
  let lastRead: unknown;
  let unread = 0;

  /** Each person turns their own kart's camera. The first person also turns that of any other kart. */
  function looksBack(seat: number): boolean {
    const controls = dashboard.controls.at(Math.max(0, play.shown.indexOf(seat)));
    return controls !== undefined && inputRouter.isHeld(controls.lookBack);
  }

  /** Keeps the rules' auto-accelerate in line with the settings, at most once a step. A continued game may have an older one. */
  function keepAccelerator() {
    if (askedAt === race.state.time) return;
    askedAt = race.state.time;
    for (const [player, seat] of play.shown.entries()) {
      const isWanted = acceleratesItself(dashboard.controls[player]);
      if (state.hands[seat].autoAccelerate === isWanted || simulation.seating.isComputer[seat]) continue;
      play.send({ player: seat, type: ActionType.autoAccelerate, value: Number(isWanted) }, performance.now());
    }
  }

  function showPanel(elapsed: number) {
    // Not before GO, or a skip would leave the count-in running. Nor among computers alone, where no one is waiting.
    const isWaiting = onlyRivalsRemain(simulation) && race.state.time > 0 && peopleIn(play.seats).length > 0;
    doneFor = isWaiting ? doneFor + elapsed : 0;
    const isDue = doneFor > STANDINGS_AFTER;
    const isCupDue = state.phase === 'standings' && (isDue || !isWaiting);
    dashboard.panel.value = isCupDue ? 'cup' : isDue && state.phase === 'racing' ? 'live' : undefined;
    dashboard.waitLeft.value = Math.ceil(waitLeft(simulation) / 1000);
    dashboard.hasAsked.value = Boolean(play.isLive) && play.shown.every((seat) => state.isReady[seat]);
    // Three or more people may have a race board, which shows the standings all the time.
    if (dashboard.panel.value !== 'live' && play.shown.length < 3) return;
    const standings = standingsOf(race);
    if (JSON.stringify(standings) !== JSON.stringify(dashboard.standings.value)) dashboard.standings.value = standings;
  }

  /** Whoever drives again gets their own camera back. */
  function offerCamera(elapsed: number) {
    idleFor = play.shown.some(mayDrive) || state.phase === 'changeover' ? 0 : idleFor + elapsed;
    const isFree = play.watching || !following.fitsScreen.value || idleFor > STANDINGS_AFTER;
    dashboard.canFollow.value = isFree && following.hasChoice;
    if (!isFree) following.reset();
  }

  function title(): string | undefined {
    const round = { number: state.races.length + 1, track: trackName(race.track.plan) };
    const heat = { heat: state.heats.length + 1, heats: heatsOf(simulation).length };
    if (play.options.mode !== 'cup') return dashboard.hasHeats ? t('heat.title', heat) : undefined;
    return dashboard.hasHeats ? t('heat.cupTitle', { ...round, heat: heat.heat }) : t('cup.raceTitle', round);
  }

  function announceGrid() {
    announcedFor = dashboard.title.value;
    announce(
      t('grid.call', {
        title: announcedFor ?? '',
        names: formatList(driversIn(simulation).map((seat) => play.nameOf(seat))),
      }),
    );
  }

  function readAll(frame: RaceFrame, elapsed: number) {
    const { time } = race.state;
    batch(() => {
      offerCamera(elapsed);
      for (const gauges of dashboard.gauges.value) gauges.update(frame, elapsed, looksBack(gauges.seat));
      dashboard.minimap.update(frame);
      const isOwnCount = (dashboard.hasHeats || state.races.length > 0) && state.phase === 'racing';
      dashboard.countIn.update(isOwnCount ? -time : -Infinity);
      dashboard.title.value = time <= 0 ? title() : undefined;
      if (state.phase === 'waiting' && announcedFor !== dashboard.title.value) announceGrid();
      dashboard.phase.value = state.phase;
      dashboard.racesOver.value = state.races.length;
      dashboard.heatsOver.value = state.heats.length;
      showPanel(elapsed);
    });
  }

  /** Whether it may change what an instrument shows. Most events are of other karts. */
  const isNews = (event: RallyEvent) =>
    !('kart' in event) || event.type === 'hit' || following.viewed.value.includes(race.Kart.seat[event.kart]);

  /** The clocks run in every frame. In mid-race all else waits for its turn, unless there is news. */
  function update(frame: RaceFrame, { screen, elapsed }: Frame<Rally>) {
    if (screen === 'playing' && !play.watching) keepAccelerator();
    const allGauges = dashboard.gauges.value;
    for (const gauges of allGauges) gauges.readClocks(race);
    unread += elapsed;
    const isMidRace = elapsed > 0 && race.state.time > 0 && state.phase === 'racing' && allGauges === lastRead;
    if (isMidRace && unread < READ_EVERY && !frame.withdrawn?.length && !frame.events.some(isNews)) return;
    readAll(frame, unread);
    unread = 0;
    lastRead = allGauges;
  }

  return dashboard;
}

export type Dashboard = ReturnType<typeof createDashboard>;
