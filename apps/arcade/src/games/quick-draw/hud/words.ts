import { formatMilliseconds } from '../../../messages/format.ts';
import { inRealTime } from '../../contract.ts';
import type { Play } from '../../presentation.ts';
import type { Voided } from '../../referee-rules.ts';
import { t as menu } from '../messages/menu.ts';
import { t } from '../messages/play.ts';
import type { Role } from '../rules/base/roles.ts';
import { RIVALS } from '../rules/duel/rivals.ts';

/** What the words depend on besides the game's state. */
export type Audience = Pick<Play, 'speed' | 'nameOf' | 'you' | 'shown' | 'isLive'>;

export const milliseconds = (time: number | undefined) => (time === undefined ? '--' : formatMilliseconds(time));

/** A span of play time, as long as it takes at a game speed. */
export const realMilliseconds = (time: number | undefined, speed: number) =>
  milliseconds(time && inRealTime(time, speed));

export const outlawName = ({ id }: { id: (typeof RIVALS)[number]['id'] }) => menu(`outlaw.${id}`);

/** A feinter must not be told from a bandit. */
export const roleName = (role: Role) => t(`role.${role === 'feinter' ? 'bandit' : role}`);

/** `rival` is the rung on the ladder, or null among several seats. */
export function duellistName(seat: number, rival: number | null, audience: Audience): string {
  return rival !== null && seat === 1 ? outlawName(RIVALS[rival]) : audience.nameOf(seat);
}

export function winnerLine(seat: number, rival: number | null, audience: Audience): string {
  return seat === audience.you ? t('youWin') : t('wins', { name: duellistName(seat, rival, audience) });
}

export const voidLine = ({ seat, reason }: Voided, { you, nameOf }: Audience) =>
  seat === you ? t(`void.${reason}.you`) : t(`void.${reason}`, { name: nameOf(seat) });
