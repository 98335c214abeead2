import { useRef } from 'preact/hooks';
import type { Options } from '../../games/contract.ts';
import { newId } from '../../profile/model/schema.ts';
import { hashOf } from '../routing/routes.ts';
import type { Plan } from '../runner/plan.ts';
import type { Runner } from '../runner/runner.ts';
import { nameOf } from './describe.ts';
import { limitsOf, reseat, seatedIn, seatOccupants, type LineUp } from './line-up.ts';
import { change, cycle, type Occupants } from './occupants.ts';
import { SeatPicker } from './seat-picker.tsx';
import { t } from './words.ts';

function show(runner: Runner, { options, party }: LineUp) {
  history.replaceState(history.state, '', hashOf({ ...runner.plan.value, options }));
  runner.configure(options, { party });
}

/** Changes a setup's options, and its route. Whoever has joined stays. */
export const reconfigure = (runner: Runner, options: Options) => show(runner, reseat(runner.plan.value, options));

/** Several people make their own choices on their cards. One alone has the row. */
const choiceRowsOf = (plan: Plan) => (seatedIn(plan).length > 1 && plan.game.seatPicker?.choiceRows) || [];

/** Whether `Seats` takes the place of an option's row. */
export const isSeatRow = (plan: Plan, key: string) =>
  limitsOf(plan) !== undefined && [...plan.game.seatPicker!.rows, ...choiceRowsOf(plan)].includes(key);

/** Who plays, in the setup of a game and mode that lets them be chosen. */
export function Seats({ runner }: { runner: Runner }) {
  const plan = runner.plan.value;
  const ids = useRef<string[]>([]);
  const limits = limitsOf(plan);
  if (!limits) return null;
  const occupants = seatedIn(plan).map((seated, index) => ({ ...seated, id: (ids.current[index] ??= newId()) }));
  const row = plan.game.options.find(({ key }) => key === plan.game.seatPicker?.choiceRows?.[0]);
  const choiceOf = (index: number) =>
    row?.choices.find(({ value }) => value === occupants[index].seat.choices?.[row.key]);

  function update(next: Occupants) {
    ids.current = next.map(({ id }) => id);
    show(runner, seatOccupants(runner.plan.value, next));
  }

  function step(index: number, by: number) {
    if (!row) return;
    const { id, seat: own } = occupants[index];
    const { value } = cycle(row.choices, choiceOf(index)!, by);
    update(change(occupants, id, { seat: { ...own, choices: { [row.key]: value } } }));
  }

  function ownChoice(index: number) {
    const choice = choiceOf(index);
    if (!row || !choice) return null;
    const { ChoiceArt } = runner.presentation;
    const label = t('choice', { option: row.label(), name: nameOf(occupants[index]), choice: choice.label() });
    return (
      <button class="own-choice" aria-label={label} onClick={() => step(index, 1)}>
        {ChoiceArt && index in runner.attempt.value.play.seats && (
          <span class="choice-art" aria-hidden="true">
            <ChoiceArt
              option={row.key}
              value={choice.value}
              options={plan.options}
              play={runner.attempt.value.play}
              seat={index}
            />
          </span>
        )}
        {choice.label()}
      </button>
    );
  }

  return (
    <SeatPicker
      size="compact"
      occupants={occupants}
      limits={limits}
      onChange={update}
      extra={ownChoice}
      onStep={step}
    />
  );
}
