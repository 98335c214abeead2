import { pairs } from '../../apps/arcade/src/games/pairs/testing/game.ts';
import { optionsWith, pairsOn } from '../../apps/arcade/src/games/pairs/testing/sit-down.ts';

/** Starts a game on a known seed, and returns the places of its pairs. */
export async function startKnown(arcade, chosen) {
  await arcade.open(`#/pairs?${new URLSearchParams({ ...chosen, seed: 7 }).toString()}`);
  await arcade.play();
  await arcade.advance(16);
  return pairsOn(pairs.start(optionsWith(chosen), 7).table);
}

/** Plays as a screen reader's user would: it knows a face only once a card's label has named it. */
export function pairsPlayer(arcade, press = (place) => cardAt(arcade.page, place).click({ force: true })) {
  const known = new Map();

  async function look() {
    const labels = await cardLabels(arcade.page);
    const inPlay = [];
    labels.forEach((label, place) => {
      const [, face, matched] = label.split(', ');
      if (face !== 'face down') known.set(place, face);
      if (!matched) inPlay.push(place);
    });
    return inPlay;
  }

  async function flip(place) {
    await press(place);
    await arcade.advance(96, 48);
    return look();
  }

  /** Makes one move with perfect memory, and returns whether it was a match. */
  async function move() {
    const inPlay = await look();
    const twinOf = (place) =>
      inPlay.find((other) => other !== place && known.has(other) && known.get(other) === known.get(place));
    const unknown = () => inPlay.find((place) => !known.has(place));
    const first = inPlay.find((place) => twinOf(place) !== undefined) ?? unknown();
    // It may be one of the pair that was just missed, which has to turn back first.
    if (!(await cardLabels(arcade.page))[first].endsWith('face down')) await arcade.advance(1000, 100);
    await flip(first);
    return (await flip(twinOf(first) ?? unknown())).length < inPlay.length;
  }

  return {
    flip,
    move,
    /** `beforeMove` may wait for the turn. */
    async finish(beforeMove = async () => {}) {
      for (await beforeMove(); (await look()).length > 0; await beforeMove()) await move();
      await arcade.untilScreen('results', { gap: 100 });
    },
  };
}

export const cardAt = (page, place) => page.locator(`button[aria-label^="Card ${place + 1},"]`);

export const cardLabels = (page) =>
  page.locator('button[aria-label^="Card "]').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
