import { GOODS } from './goods.ts';
import type { Profile } from './schema.ts';
import { addToTally, tallyOf } from './tallies.ts';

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

/** The name under which `topUp` keeps its tally. All devices share it, so a debt is written off only once. */
const WRITTEN_OFF = 'written-off';

function earnedLessSpent(profile: Profile): number {
  const badges = Object.values(profile.badges).filter(({ progress }) => progress === 1).length;
  const dailies = Object.values(profile.days).filter(({ paid }) => paid).length;
  const spent = GOODS.filter(({ id }) => profile.owned.includes(id)).reduce((sum, { price }) => sum + price, 0);
  return tallyOf(profile, 'coins') + badges * PAY.badge + dailies * PAY.daily - spent;
}

/** Never stored, so that no merge can pay or charge twice. */
export const balanceOf = (profile: Profile) => Math.max(0, earnedLessSpent(profile));

/** Raises the balance to `least`, so that the next games' coins don't go to a debt that the player can't see. */
export function topUp(draft: Profile, least: number) {
  const shortfall = least - earnedLessSpent(draft);
  if (shortfall > 0) addToTally(draft, 'coins', shortfall, WRITTEN_OFF);
}
