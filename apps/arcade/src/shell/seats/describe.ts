import type { Controller } from '../../input/controller.ts';
import { KEY_SETS, type KeySetName } from '../../input/key-sets.ts';
import { t as common } from '../../messages/common.ts';
import { keyName } from '../../ui/input-names.ts';
import type { Occupant } from './occupants.ts';
import { t } from './words.ts';

export const nameOf = ({ seat, player }: Omit<Occupant, 'id'>) => player?.name || common(`character.${seat.character}`);

/** `W A S D` */
export function nameKeySet(name: KeySetName): string {
  const { up, left, down, right, action } = KEY_SETS[name];
  return [up ?? [], left, down ?? action, right].flat().map(keyName).join(' ');
}

export const describeController = (controller: Controller) =>
  controller.kind === 'keys' ? t('keys', { keys: nameKeySet(controller.set) }) : t(`controller.${controller.kind}`);

/** What works their seat. */
export const describeOccupant = ({ seat: { computer = 'normal' }, player }: Occupant) =>
  player ? describeController(player.controller) : t('computer', { level: t(`level.${computer}`) });
