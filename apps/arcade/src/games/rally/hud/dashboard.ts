import { batch, computed, signal } from '@preact/signals';
import { times } from '../../../art/mesh/patterns.ts';
import { lastDevice } from '../../../input/device.ts';
import { autoAccelerate, preferences } from '../../../input/preferences.ts';
import { createCountIn } from '../../../ui/count-in.tsx';
import type { Frame } from '../../presentation.ts';
import { Act } from '../rules/controls.ts';
import type { Race } from '../rules/race.ts';
import type { Rally } from '../rules/rally.ts';
import type { Entrant } from '../rules/roster.ts';
import { onlyRivalsRemain } from '../rules/people.ts';
import type { Circuit } from '../view/circuit.ts';
import type { Moment, RallyPlay } from '../view/moment.ts';
import type { Playback } from '../view/playback.ts';
import { createGauges } from './gauges.ts';
import { createChart } from './minimap.tsx';

/** Real milliseconds after the last person's finish before the standings cover the picture. */
const STANDINGS_AFTER = 1400;

/** Whether someone with a mouse has asked for the driving buttons. It lasts from one race to the next. */
export const buttonsWanted = signal(false);
export const showsButtons = computed(() => lastDevice.value === 'touch' || buttonsWanted.value);
/** A mouse can hold only one button, so with the buttons on screen the kart accelerates by itself too. */
export const acceleratesItself = computed(
  () => autoAccelerate() || (buttonsWanted.value && preferences.value.autoAccelerate !== 'never'),
);

export interface Standing {
  entrant: Entrant;
  place: number;
  lap: number;
  /** Undefined while the kart is still out, and null if it has retired. */
  time: number | null | undefined;
}

function standingsOf({ board, Entrant, Progress }: Race): Standing[] {
  const { place, lap, time } = board.Racer;
  return board.standings().map((kart) => {
    const outcome = { racing: undefined, finished: time[kart], retired: null }[Progress[kart].status];
    return { entrant: Entrant[kart], place: place[kart], lap: lap[kart], time: outcome };
  });
}

/** All that the HUD shows of one play. */
export function createDashboard(play: RallyPlay, circuit: Circuit, { hurrying }: Playback) {
  const dashboard = {
    gauges: times(circuit.players, (player) => createGauges(play, player)),
    chart: createChart(circuit, play.simulation.race.track),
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
    update,
  };
  let doneFor = onlyRivalsRemain(play.simulation.race) ? Infinity : 0;
  let askedAt: number | undefined;

  /** Compares with the rules, since a continued game has the setting that it was left with. It asks once a step at most. */
  function keepAccelerator({ race, seats }: Rally) {
    const isWanted = acceleratesItself.value;
    if (askedAt === race.time || seats.every((seat) => seat.autoAccelerate === isWanted)) return;
    askedAt = race.time;
    for (const { player } of dashboard.gauges) {
      play.send({ player, type: Act.autoAccelerate, value: Number(isWanted) }, performance.now());
    }
  }

  function showPanel({ race, phase, nextRaceIn }: Rally, elapsed: number) {
    // Not before GO, or a skip would leave the count-in running.
    doneFor = onlyRivalsRemain(race) && race.time > 0 ? doneFor + elapsed : 0;
    const isDue = doneFor > STANDINGS_AFTER;
    dashboard.panel.value = !isDue || phase === 'over' ? undefined : phase === 'standings' ? 'cup' : 'live';
    dashboard.nextRaceIn.value = Math.ceil(nextRaceIn / 1000);
    if (dashboard.panel.value !== 'live') return;
    const standings = standingsOf(race);
    if (JSON.stringify(standings) !== JSON.stringify(dashboard.standings.value)) dashboard.standings.value = standings;
  }

  function update(moment: Moment, { screen, elapsed }: Frame<Rally>) {
    const { race, races, phase } = play.simulation;
    if (screen === 'playing') keepAccelerator(play.simulation);
    batch(() => {
      for (const gauges of dashboard.gauges) gauges.update(moment, elapsed);
      dashboard.chart.update(moment);
      const isLaterRace = races.length > 0 && phase === 'racing';
      dashboard.countIn.update(isLaterRace ? -race.time : -Infinity);
      dashboard.title.value =
        play.options.mode === 'cup' && race.time <= 0 ? `Race ${races.length + 1}: ${race.track.plan.name}` : undefined;
      showPanel(play.simulation, elapsed);
    });
  }

  return dashboard;
}

export type Dashboard = ReturnType<typeof createDashboard>;
