import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../games/contract.ts';
import type { SeatLimits } from '../../games/seat-picker-spec.ts';
import { lastDevice } from '../../input/device.ts';
import { isMissing } from '../../input/pads.ts';
import { isPointerless } from '../../input/pressable.ts';
import { LIMITS } from '../../runs/limits.ts';
import { cleanNickname } from '../../runs/nickname.ts';
import { Choices } from '../../ui/choices.tsx';
import { Modal } from '../../ui/modal.tsx';
import { PadKeyboard } from '../settings/pad-keyboard.tsx';
import { useStatus } from '../widgets/use-status.tsx';
import { CharacterRow } from './character-row.tsx';
import { describeOccupant, nameOf } from './describe.ts';
import { OtherController } from './missing-pad.tsx';
import { canRemove, change, partyOf, remove, type Occupant, type Occupants } from './occupants.ts';
import { t } from './words.ts';

interface SeatDialogProps {
  occupants: Occupants;
  occupant: Occupant;
  limits: SeatLimits;
  /** Opens on the keyboard for pads. */
  startsTyping?: boolean;
  /** The character can't be changed. */
  isCastFixed?: boolean;
  /** More rows. */
  children?: ComponentChildren;
  onChange(this: void, occupants: Occupants): void;
  onClose(this: void): void;
}

/** All that can be changed about one seat. */
export function SeatDialog(props: SeatDialogProps) {
  const { occupants, occupant, limits, startsTyping, isCastFixed, children, onChange, onClose } = props;
  const { id, seat, player } = occupant;
  const [perform, status] = useStatus();
  /** What was typed keeps its last space, and stays to be mended if it was refused. */
  const [text, setText] = useState(player?.name ?? '');
  const [isTyping, setTyping] = useState(startsTyping);
  const update = (part: Partial<Occupant>) => onChange(change(occupants, id, part));

  function type(next: string) {
    setText(next);
    perform(() => player && update({ player: { ...player, name: cleanNickname(next) } }));
  }

  if (isTyping) {
    return (
      <Modal key="keyboard" title={t('name')} text={text} onClose={onClose}>
        <PadKeyboard text={text} longest={LIMITS.nickname} onChange={type} />
      </Modal>
    );
  }
  return (
    <Modal title={nameOf(occupant)} text={describeOccupant(occupant)} onClose={onClose}>
      <div class="scrolls">
        <form method="dialog" class="seat-form">
          {!isCastFixed && <CharacterRow occupants={occupants} occupant={occupant} onChange={onChange} />}
          {player && (
            <label class="name-field">
              <span class="label">{t('name')}</span>
              <input
                type="text"
                dir="auto"
                autocomplete="off"
                placeholder={nameOf({ seat })}
                value={text}
                onInput={(event) => type(event.currentTarget.value)}
                onClick={(event) => setTyping(lastDevice.value === 'pad' && isPointerless(event))}
              />
            </label>
          )}
          {player && status}
          {seat.computer && (
            <Choices
              label={t('level')}
              choices={LEVELS.map((value) => ({ value, label: t(`level.${value}`) }))}
              value={seat.computer}
              onChange={(computer) => update({ seat: { ...seat, computer } })}
            />
          )}
          {children}
          <div class="inline">
            {player && isMissing(player.controller) && (
              <OtherController
                party={partyOf(occupants)}
                onChoose={(controller) => update({ player: { ...player, controller } })}
              />
            )}
            {canRemove(occupants, occupant, limits) && (
              <button type="button" class="button" onClick={() => onChange(remove(occupants, id))}>
                {t(player ? 'leave' : 'remove')}
              </button>
            )}
            <button class="button primary">{t('done')}</button>
          </div>
        </form>
      </div>
    </Modal>
  );
}
