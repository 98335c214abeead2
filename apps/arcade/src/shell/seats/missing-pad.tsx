import { isSameController, spareKeySets, TOUCH, type Controller } from '../../input/controller.ts';
import { isMissing } from '../../input/pads.ts';
import type { Party } from '../runner/plan.ts';
import { nameKeySet } from './describe.ts';
import { useAnyPress } from './use-presses.ts';
import { t } from './words.ts';

interface OtherControllerProps {
  party: Pick<Party, 'players'>;
  onChoose(this: void, controller: Controller): void;
}

/** Buttons for a spare set of keys, and for touch where the screen has it. */
export function OtherController({ party, onChoose }: OtherControllerProps) {
  const [set] = spareKeySets(party.players.map((player) => player?.controller));
  return (
    <>
      <button type="button" class="button" onClick={() => onChoose({ kind: 'keys', set })}>
        {t('missing.keys', { keys: nameKeySet(set) })}
      </button>
      {navigator.maxTouchPoints > 0 && (
        <button type="button" class="button" onClick={() => onChoose(TOUCH)}>
          {t('missing.touch')}
        </button>
      )}
    </>
  );
}

/** Says whose pad is missing, and lets them take a controller that nobody has, by its button here or by a press. */
export function MissingPad({ name, party, onChoose }: OtherControllerProps & { name: string }) {
  const controllers = party.players.map((player) => player?.controller);
  const missing = controllers.filter(isMissing);
  useAnyPress(({ controller, role, isRepeat }) => {
    const isAmong = (some: typeof controllers) => some.some((other) => isSameController(other, controller));
    if (role !== 'action' || isRepeat) return false;
    // The press that shows a pad to be back must not also start the game.
    if (isAmong(controllers)) return isAmong(missing);
    onChoose(controller);
    return true;
  });
  return (
    <div class="inline missing-pad">
      <p role="alert">{t('missing', { name })}</p>
      <OtherController party={party} onChoose={onChoose} />
    </div>
  );
}
