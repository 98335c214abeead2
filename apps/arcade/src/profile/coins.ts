import { GOODS } from './goods.ts';
import type { Profile } from './schema.ts';
import { tallyOf } from './tallies.ts';

export const PAY = {
  game: 5,
  /** For each minute of play time. */
  minute: 10,
  mostForLength: 60,
  record: 15,
  badge: 25,
  daily: 100,
};

export function payForGame(duration: number, records: number): number {
  return PAY.game + Math.min(Math.floor((duration / 60_000) * PAY.minute), PAY.mostForLength) + records * PAY.record;
}

/** Never stored, so that no merge can pay or charge twice. Two devices can spend the same coins, hence the floor. */
export function balanceOf(profile: Profile): number {
  const badges = Object.values(profile.badges).filter(({ progress }) => progress === 1).length;
  const dailies = Object.values(profile.days).filter(({ paid }) => paid).length;
  const spent = GOODS.filter(({ id }) => profile.owned.includes(id)).reduce((sum, { price }) => sum + price, 0);
  return Math.max(0, tallyOf(profile, 'coins') + badges * PAY.badge + dailies * PAY.daily - spent);
}
