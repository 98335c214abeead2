// Between a setup's seat picker and its plan, whose options must go on saying who plays.
import { CHARACTERS, type Character, type Options, type Seat } from '../../games/contract.ts';
import { areSameSeats, seatsOf, type Game } from '../../games/game.ts';
import { completeOptions } from '../../games/options.ts';
import { USUAL } from '../../input/controller.ts';
import { hasFixedOptions, type Party, type Plan } from '../runner/plan.ts';
import { friends, rememberFriends } from './friends.ts';
import type { Occupant, Occupants } from './occupants.ts';

type Seated = Omit<Occupant, 'id'>;
export type LineUp = Pick<Plan, 'options' | 'party'>;

const UNJOINED = { name: '', controller: USUAL };

export const limitsOf = (plan: Plan) =>
  hasFixedOptions(plan) ? undefined : plan.game.seatPicker?.limits(plan.options);

/** Who the picker shows. Where people have a choice of their own, each has it spelled out. */
export function seatedIn(plan: Plan): Seated[] {
  const { game, options, party } = plan;
  const [key] = game.seatPicker?.choiceRows ?? [];
  return seatsOf(game, { options, seats: party?.seats }).flatMap((seat, index): Seated | [] => {
    if (seat.computer) return limitsOf(plan)?.computers.most ? { seat } : [];
    const choices = key ? { [key]: options[key], ...seat.choices } : undefined;
    return { seat: { ...seat, choices }, player: party?.players[index] ?? UNJOINED };
  });
}

/** The chosen characters, and for the other seats their usual ones. Whoever loses theirs gets one that was given up. */
function charactersOf(usual: readonly Character[], chosen: readonly (Character | undefined)[]): Character[] {
  const kept = usual.map((own, index) => chosen[index] ?? (chosen.includes(own) ? undefined : own));
  const spare = [...new Set([...usual, ...CHARACTERS])].filter((character) => !kept.includes(character));
  return kept.map((character) => character ?? spare.shift()!);
}

/** The options' own seats, with these characters, choices, names and controllers in them. */
function castIn(game: Game, options: Options, seated: readonly (Seated | undefined)[]): Party {
  const usual = seatsOf(game, { options });
  const choiceRows = game.seatPicker?.choiceRows ?? [];
  const [key] = choiceRows;
  const characters = charactersOf(
    usual.map(({ character }) => character),
    seated.map((one) => one?.seat.character),
  );
  const seats = usual.map((seat, index): Seat => {
    const own = key && index >= choiceRows.length && seated[index]?.seat.choices?.[key];
    return { ...seat, character: characters[index], ...(own && own !== options[key] && { choices: { [key]: own } }) };
  });
  const players = seats.map(({ computer }, index) => (computer ? undefined : (seated[index]?.player ?? UNJOINED)));
  return { seats, players };
}

function optionsFor({ game, options }: Plan, seats: readonly Seat[]): Options {
  const { choiceRows = [] } = game.seatPicker!;
  const choices = choiceRows.flatMap((row, index) => {
    const own = seats[index]?.choices?.[choiceRows[0]];
    return own ? [[row, own]] : [];
  });
  return completeOptions(game, {
    ...options,
    ...game.seatPicker!.optionsFor(seats, options),
    ...Object.fromEntries(choices),
  });
}

/** What a change in the picker makes of the plan. Its people are remembered for the next game. */
export function seatOccupants(plan: Plan, occupants: Occupants): LineUp {
  const options = optionsFor(
    plan,
    occupants.map((occupant) => occupant.seat),
  );
  rememberFriends(occupants, limitsOf(plan)!.people.most);
  return { options, party: castIn(plan.game, options, occupants) };
}

/** Seats the friends of this visit in a game or a mode that has just been opened. Options that say who plays are kept. */
export function seatFriends(plan: Plan): LineUp {
  const { game } = plan;
  const limits = limitsOf(plan);
  if (!limits || plan.demo || friends.length === 0) return { options: plan.options, party: plan.party };
  const initial = completeOptions(game, { mode: plan.options.mode });
  const isSaid = game.seatPicker!.rows.some((key) => plan.options[key] !== initial[key]);
  const people = friends.slice(0, limits.people.most).map(({ seat: { character } }) => ({ character }));
  const computers = seatsOf(game, { options: plan.options }).filter(({ computer }) => computer);
  const options = isSaid ? plan.options : optionsFor(plan, [...people, ...computers].slice(0, limits.seats));
  const queue = [...friends];
  const seated = seatsOf(game, { options }).map(({ computer }) => (computer ? undefined : queue.shift()));
  return { options, party: castIn(game, options, seated) };
}

/** Who plays once another row of the setup has changed the options. */
export function reseat(plan: Plan, options: Options): LineUp {
  const { game, party } = plan;
  const next = { ...plan, options, party: undefined };
  const isUnchanged =
    limitsOf(next) && areSameSeats(seatsOf(game, { options }), seatsOf(game, { options: plan.options }));
  return party && isUnchanged && options.mode === plan.options.mode ? { options, party } : seatFriends(next);
}
