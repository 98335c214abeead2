import type { Seat } from '../../games/contract.ts';
import type { Play } from '../../games/presentation.ts';
import { t } from '../../messages/common.ts';

interface Seating {
  seats: readonly Seat[];
  own: number | undefined;
  /** Of whoever sits in `own`; empty if they have none. */
  nickname: string;
  localSeats: readonly number[];
}

/** Several people at one screen go by their numbers, as their keys are labelled. */
export function seatNames({ seats, own, nickname, localSeats }: Seating): Pick<Play, 'nameOf' | 'you'> {
  const you = localSeats.length === 1 ? localSeats[0] : undefined;
  const isAlone = seats.filter(({ computer }) => !computer).length === 1;
  return {
    you,
    nameOf(seat) {
      const { character, computer } = seats[seat];
      if (computer) return t(`character.${character}`);
      if (seat === own && isAlone && nickname) return nickname;
      return seat === you ? t('you') : t('player', { number: seat + 1 });
    },
  };
}
