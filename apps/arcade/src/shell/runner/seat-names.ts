import type { Seat } from '../../games/contract.ts';
import type { Play } from '../../games/presentation.ts';
import type { Player } from '../../profile/saves/player.ts';
import { t } from '../../messages/common.ts';

interface NameSources {
  seats: readonly Seat[];
  own: number | undefined;
  /** Of whoever sits in `own`; empty if they have none. */
  nickname: string;
  localSeats: readonly number[];
  /** By seat, if people joined it. */
  players?: readonly (Player | undefined)[];
  /** True if the characters were chosen, and are not those that the options give. */
  isCast: boolean;
}

/** Several people who have chosen no name or character go by their numbers, as their keys are labelled. */
export function seatNames({
  seats,
  own,
  nickname,
  localSeats,
  players,
  isCast,
}: NameSources): Pick<Play, 'nameOf' | 'you'> {
  const you = localSeats.length === 1 ? localSeats[0] : undefined;
  const isAlone = seats.filter(({ computer }) => !computer).length === 1;
  return {
    you,
    nameOf(seat) {
      const { character, computer, isOnline } = seats[seat];
      const player = players?.[seat];
      if (player?.name) return player.name;
      if (computer || (player && player.controller.kind !== 'usual')) return t(`character.${character}`);
      if (seat === own && (isAlone || isOnline) && nickname) return nickname;
      if (seat === you) return t('you');
      return isCast ? t(`character.${character}`) : t('player', { number: seat + 1 });
    },
  };
}
