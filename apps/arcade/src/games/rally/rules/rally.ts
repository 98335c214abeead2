import { createRandom, PAUSE, type Action, type Simulation } from '@sundown/core';
import { STEP } from '../../contract.ts';
import { CUP_TRACKS, trackOf } from '../tracks/index.ts';
import { faultIn } from './audit.ts';
import type { Input } from './components.ts';
import { Act } from './controls.ts';
import { cupStandings } from './cup.ts';
import type { RallyEvent } from './events.ts';
import { applyAction, applyPausedAction, carryOver, createInput } from './input.ts';
import { retire } from './leave.ts';
import { lineUp } from './line-up.ts';
import type { RallyOptions } from './options.ts';
import { raceResult, trialResult } from './outcome.ts';
import type { Race } from './race.ts';
import type { CupRow, RaceResult, RallyResult } from './result.ts';
import { rosterFor } from './roster.ts';
import { ON_THE_GRID, UNDER_WAY } from './schedule.ts';
import { onlyRivalsRemain, peopleRacing } from './people.ts';
import { addToTally, createTally } from './tally.ts';
import { SKILLS, TIME_LIMITS } from './tuning.ts';
import { RULES_VERSION, switchesFor } from './versions.ts';

/** One go at any mode: a race, or a cup's row of them. */
export interface Rally extends Simulation<RallyEvent, RallyResult> {
  /** A cup puts a new one here for each track. Karts keep their entity ids. */
  race: Race;
  /** Each player's hands, which outlast a race. */
  seats: readonly Input[];
  /** `standings` is between a cup's races, until `Act.goOn` or its time limit. The karts drive on meanwhile. */
  phase: 'racing' | 'standings' | 'over';
  /** Milliseconds until the standings give way to the next race by themselves. */
  nextRaceIn: number;
  /** How many races the game has. */
  raceCount: number;
  /** The races that are over. */
  races: RaceResult[];
  /** A cup's standings, from the end of its first race. */
  cup: CupRow[] | undefined;
  /** True after `Act.giveUp`: the rivals race on alone. */
  isGivenUp: boolean;
  /** What was wrong with the first action that no page could have sent. */
  fault: string | undefined;
}

export function startRally(options: RallyOptions, seed: number, rulesVersion = RULES_VERSION): Rally {
  const switches = switchesFor(rulesVersion);
  const tracks = options.mode === 'cup' ? CUP_TRACKS.map(({ key }) => key) : [options.track];
  const roster = rosterFor(options);
  const people = roster.filter(({ player }) => player !== null);
  const seats = people.map(createInput);
  const tally = createTally();
  let result: RallyResult | undefined;
  let isSkipping = false;

  /** People start at the back, and so does whoever leads a cup. */
  function nextRace(index: number, cup?: readonly CupRow[]): Race {
    const rivals = createRandom(seed, 'grid').shuffle(roster.slice(people.length));
    const byPoints = cup?.map(({ character }) => roster.find((entrant) => entrant.character === character)!);
    const grid = byPoints?.reverse() ?? [...rivals, ...people];
    const isTrial = options.mode === 'trial';
    const skill = SKILLS[options.level];
    return lineUp({ track: trackOf(tracks[index]), seed, roster, grid, seats, skill, isTrial, switches });
  }

  function goOn() {
    rally.race = nextRace(rally.races.length, rally.cup);
    rally.phase = 'racing';
    seats.forEach(carryOver);
    rally.race.events.push({ type: 'next-race' });
  }

  function workControl(action: Action, time: number, isAtPause: boolean) {
    const seat = seats[action.player];
    const stamped = rally.race.time + STEP - Math.max(time - action.at, 0);
    const at = switches.revsOutOfOrder ? stamped : Math.max(stamped, seat.revvedAt);
    (isAtPause ? applyPausedAction : applyAction)(seat, action, at);
  }

  function take(action: Action, time: number, isAtPause: boolean) {
    const { type, player, value } = action;
    rally.fault ??= faultIn(action);
    if (!Number.isInteger(player) || !seats[player]) return;
    if (type === Act.retire && value > 0) retire(rally.race, rally.race.karts[player]);
    else if (type === Act.goOn && value > 0 && rally.phase === 'standings') goOn();
    else if (type === Act.skip && value > 0 && !switches.noSkipOrGiveUp) isSkipping = true;
    else if (type === Act.giveUp && value > 0 && !switches.noSkipOrGiveUp) rally.isGivenUp = true;
    else workControl(action, time, isAtPause);
  }

  function settle(outcome: RaceResult) {
    const { race, races } = rally;
    races.push(outcome);
    race.events.push({ type: 'race-over' });
    if (options.mode === 'cup') rally.cup = cupStandings(roster, races);
    rally.phase = races.length < tracks.length ? 'standings' : 'over';
    rally.nextRaceIn = switches.noTimeLimits ? Infinity : TIME_LIMITS.standings;
    if (rally.phase !== 'over') return;
    const trial = trialResult(race);
    result = { races, ...(rally.cup && { cup: rally.cup }), ...(trial && { trial }), tally };
  }

  function advance() {
    if (rally.phase === 'standings' && (rally.isGivenUp || (rally.nextRaceIn -= STEP) <= 0)) goOn();
    const { race } = rally;
    if (rally.isGivenUp) for (const kart of peopleRacing(race)) retire(race, kart);
    const [you] = race.karts;
    const isTallied = race.Progress[you].status === 'racing';
    race.time += STEP;
    for (const system of race.time <= 0 ? ON_THE_GRID : UNDER_WAY) system(race);
    if (isTallied) for (const event of race.events) addToTally(tally, you, event);
    const outcome = rally.phase === 'racing' && raceResult(race);
    if (outcome) settle(outcome);
    return race.events.splice(0);
  }

  function skip(): RallyEvent[] {
    while (rally.phase === 'racing') advance();
    return [{ type: 'skipped' }, { type: 'race-over' }];
  }

  const rally: Rally = {
    race: nextRace(0),
    seats,
    phase: 'racing',
    nextRaceIn: Infinity,
    raceCount: tracks.length,
    races: [],
    cup: undefined,
    isGivenUp: false,
    fault: undefined,
    result: () => result,
    step(actions, time) {
      if (result) return [];
      isSkipping = false;
      // The whole step, since a window that loses the focus lets go of its keys just before it pauses.
      const isAtPause = !switches.pauseLetsGo && actions.some(({ type }) => type === PAUSE);
      for (const action of actions) take(action, time, isAtPause);
      return isSkipping && rally.phase === 'racing' && onlyRivalsRemain(rally.race) ? skip() : advance();
    },
  };
  return rally;
}
