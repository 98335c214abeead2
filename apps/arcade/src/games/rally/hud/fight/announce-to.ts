import { announce } from '../../../../ui/announce.ts';
import { t } from '../../messages/play.ts';
import type { RallyPlay } from '../../view/common/race-frame.ts';
import { isSharing } from '../../view/karts/liveries.ts';

/** Says something to screen readers, and where people share the screen, whom it is for. */
export const announceTo = (play: RallyPlay, seat: number, text: string, urgent = false) =>
  announce(isSharing(play, seat) ? t('spoken.for', { name: play.nameOf(seat), text }) : text, urgent);
