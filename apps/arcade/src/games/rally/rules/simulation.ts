import { PAUSE, type Action, type Simulation, type Snapshots } from '@sundown/core';
import { isOfDevice } from '../../common/seating.ts';
import { createSimulation } from '../../common/simulation.ts';
import { STEP, type Setup } from '../../contract.ts';
import { trackOf } from '../tracks/build.ts';
import { faultIn } from './audit.ts';
import { createGameState, enterPhase, type RallyGame } from './game-state.ts';
import { drawHeats } from './heats.ts';
import { lineUp, nextGrid, prepareTrackChange } from './line-up.ts';
import { retire, handOver } from './pilot/take-over.ts';
import { cupStandings } from './results/cup.ts';
import { withNames } from './results/named-result.ts';
import { mergeHeats, raceResult, trialResult } from './results/race-result.ts';
import type { RaceResult, RallyResult } from './results/result.ts';
import { addToTally } from './results/tally.ts';
import { ON_THE_GRID, ON_TRIAL, UNDER_WAY, WAITING } from './schedule.ts';
import { takeAction } from './take-action.ts';
import { isSkipAgreed, onlyRivalsRemain, waitLeft } from './waits.ts';
import { ActionType } from './world/controls.ts';
import { mostSeats } from './world/entrants.ts';
import type { RallyEvent } from './world/events.ts';
import { takeControls } from './world/input.ts';
import { isShared, type RallyOptions, tracksOf } from './world/options.ts';
import { createRaceWorld } from './world/race-world.ts';

export interface Rally extends RallyGame, Simulation<RallyEvent, RallyResult> {
  snapshots: Snapshots;
}

function resultOf({ race, state: { races, tallies }, tracks }: RallyGame): RallyResult {
  const trial = trialResult(race);
  // Copies, since restoring a snapshot refills the state's own lists.
  const result = {
    races: [...races],
    ...(tracks.length > 1 && { cup: cupStandings(race.entrants, races) }),
    ...(trial && { trial }),
    tallies: tallies.map((tally) => ({ ...tally })),
  };
  return race.switches.namedResults ? withNames(result, race.seats) : result;
}

/** `findTrack` gives the track of a key, which need not be one of the catalogue's. */
export function startRally(setup: Setup<RallyOptions>, findTrack = trackOf): Rally {
  const { options, seats } = setup;
  if (seats.length < 1 || seats.length > mostSeats(options)) {
    throw new RangeError(`A ${options.mode} cannot have ${seats.length} seats: its most is ${mostSeats(options)}`);
  }
  const tracks = tracksOf(options);
  const draws = tracks.map((_, round) => drawHeats(setup, round));
  const first = findTrack(tracks[0]);
  const race = createRaceWorld(setup, first);
  const state = createGameState(seats);
  const changeTrack = prepareTrackChange(race);

  function startNextRace() {
    changeTrack(findTrack(tracks[state.races.length]));
    lineUp(race, nextGrid(rally, isShared(options)));
    for (const kart of race.peopleRacing()) {
      const seat = race.Kart.seat[kart];
      if (rally.seating.isComputer[seat]) handOver(race, kart);
      else takeControls(race.Input[kart], state.hands[seat]);
    }
    state.handedOverAt.fill(0);
    enterPhase(rally, isShared(options) && !race.isOnline ? 'waiting' : 'racing');
    // Those of this step so far are of the last race's karts.
    race.events.splice(0, Infinity, { type: 'next-race' });
  }

  function endRace(result: RaceResult) {
    race.events.push({ type: 'race-over' });
    if (state.heats.push(result) < draws[state.races.length].length) return enterPhase(rally, 'changeover');
    state.races.push(mergeHeats(state.heats.splice(0)));
    enterPhase(rally, state.races.length < tracks.length ? 'standings' : 'over');
    if (state.phase === 'over') state.result = resultOf(rally);
  }

  function endWait() {
    if (state.phase === 'waiting') enterPhase(rally, 'racing');
    else startNextRace();
  }

  /** `racing` is who was in the race as the step began. */
  function tallyEvents(racing: readonly number[]) {
    for (const kart of racing) {
      const seat = race.Kart.seat[kart];
      if (!seats[seat].computer && rally.seating.isComputer[seat]) continue;
      for (const event of race.events) addToTally(state.tallies[seat], kart, event);
    }
  }

  function advance() {
    if (waitLeft(rally) <= STEP) endWait();
    state.phaseTime += STEP;
    for (const kart of race.peopleRacing()) if (state.hasGivenUp[race.Kart.seat[kart]]) retire(race, kart);
    const racing = race.kartsRacing();
    const isWaiting = state.phase === 'waiting';
    if (!isWaiting) race.state.time += STEP;
    const underWay = race.hasItems ? UNDER_WAY : ON_TRIAL;
    for (const system of isWaiting ? WAITING : race.state.time <= 0 ? ON_THE_GRID : underWay) system(race);
    if (race.events.length > 0) tallyEvents(racing);
    if (state.phase === 'racing' && race.kartsRacing().length === 0) endRace(raceResult(race));
    return race.events.splice(0);
  }

  /** True if that settles it. */
  function voteToSkip(voters: readonly number[]): boolean {
    if (race.switches.noSkipOrGiveUp || state.phase !== 'racing' || !onlyRivalsRemain(rally)) return false;
    for (const seat of voters) state.isReady[seat] = true;
    return isSkipAgreed(rally);
  }

  function skipRestOfRace(): RallyEvent[] {
    while (state.phase === 'racing') advance();
    return [{ type: 'skipped' }, { type: 'race-over' }];
  }

  function step(actions: readonly Action[], time: number) {
    if (state.result) return [];
    // A pause anywhere in the step counts, since a window that loses the focus lets go of its keys just before it pauses.
    const isAtPause = !race.switches.pauseLetsGo && actions.some(({ type }) => type === PAUSE);
    let skippers: number[] | undefined;
    for (const action of actions) {
      if (isOfDevice(action)) continue;
      takeAction(rally, action, time, isAtPause);
      if (action.type === ActionType.goOn && state.phase === 'standings' && waitLeft(rally) === 0) startNextRace();
      if (action.type === ActionType.skip && action.value > 0) (skippers ??= []).push(action.player);
    }
    return skippers && voteToSkip(skippers) ? skipRestOfRace() : advance();
  }

  // A snapshot holds the track by its key. A player's track can't be found by that, but is always the first.
  const track = {
    save: () => race.track.plan.key,
    restore: (key: string) => (race.track = key === first.plan.key ? first : findTrack(key)),
  };
  const simulation = createSimulation(setup, {
    world: race.world,
    components: race.components,
    state: { game: state, race: race.state, track },
    step,
    result: () => state.result,
  });
  const rally: Rally = {
    race,
    state,
    tracks,
    draws,
    ...simulation,
    step(actions, time) {
      // Before the seats are checked, which drops some faulty actions.
      for (const action of actions) state.fault ??= faultIn(action, seats);
      return simulation.step(actions, time);
    },
  };
  lineUp(race, nextGrid(rally, isShared(options)));
  // Nobody knows yet who is in the first heat.
  if (draws[0].length > 1) enterPhase(rally, 'waiting');
  return rally;
}
