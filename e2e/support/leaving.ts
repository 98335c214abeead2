import { go } from './visits.ts';

const DAY = 86_400_000;
const CLOCK_ERRORS = [-400 * DAY, -DAY, 0, DAY, 365 * DAY];

export const WAYS_OF_LEAVING = ['Quit', 'Back', 'reload', 'a second tab', 'a changed clock'];

/** Has a monkey leave the game that it is playing. The game must then be in the history, or continue where it was. */
export function createLeaver(arcade, monkey, keeper, random) {
  const { page } = arcade;
  const buttonFor = ({ id }) => `.setup button[value="${id}"]`;

  /** A game goes on once its track and sounds have been fetched. */
  const untilContinued = () => arcade.page.locator('.hud').waitFor({ state: 'attached' });

  const ways = {
    async Quit({ screen }) {
      if (screen === 'playing') await page.keyboard.press('Escape');
      await keeper.pass(0, 16);
      await monkey.press('.pause-menu > .button:nth-of-type(3)');
    },
    Back: () => page.goBack(),
    reload: monkey.reload,
    async 'a second tab'(_, game) {
      // A headless tab keeps the focus when another opens.
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      arcade.page = await arcade.context.newPage();
      await arcade.open(`#/${game.game}`);
      await arcade.page.locator(buttonFor(game)).first().click();
      await untilContinued();
      await arcade.advance(32);
      await arcade.page.close();
      arcade.page = page;
      await arcade.expectScreen('setup');
    },
    async 'a changed clock'() {
      await page.evaluate((error) => (localStorage.clockError = error), random.pick(CLOCK_ERRORS));
      keeper.noteClockChange();
      await keeper.pass(0, 16);
      await monkey.reload();
    },
  };

  return async function leaveAndReturn(way) {
    const before = await keeper.pass(200, 50);
    const isOwnGame = ['playing', 'paused'].includes(before.screen) && !/demo=1|replay|lesson/.test(before.hash);
    if (!isOwnGame || before.hasDialog) return;
    const game = keeper.current ?? keeper.fail('A loss: the game in play is not saved');
    if (keeper.games.includes(game.id)) return;
    await ways[way](before, game);
    await keeper.pass(0, 16);
    await go(arcade, `#/${game.game}`);
    await keeper.pass(0, 16);
    keeper.seen.add(`leaving by ${way}`);
    if (keeper.games.includes(game.id)) return;
    if (!(await monkey.press(buttonFor(game)))) keeper.fail(`A loss: after ${way}, the setup does not offer the game`);
    await keeper.pass(16, 16);
    await untilContinued();
    const after = new Map((await keeper.pass(16, 16)).figures);
    const [lost] = before.figures.find(([name, figure]) => !(after.get(name) >= figure)) ?? [];
    if (lost) keeper.fail(`A loss: after ${way}, #${lost} went back`);
  };
}
