// These run in the page, so each must stand alone.

/** A stand-in for a page translator: it replaces each translatable text node with a `<font>` element. */
export function translatePage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const [index, text] of texts.entries()) {
    if (!text.data.trim() || !text.parentElement.translate || text.parentElement.closest('font')) continue;
    const translation = Object.assign(document.createElement('font'), { textContent: text.data });
    if (index % 2) text.replaceWith(translation);
    else {
      text.before(translation);
      text.remove();
    }
  }
}

/** The texts that grow by less than a sixth when Larger text is on. */
export function findFixedText() {
  const holders = [...document.querySelectorAll('body *')].filter(
    (element) =>
      element.checkVisibility() &&
      !element.closest('svg, .unseen, .hud') &&
      [...element.childNodes].some(({ data }) => data?.trim()),
  );
  const sizesWith = (isLarge) => {
    document.documentElement.classList.toggle('large-text', isLarge);
    return holders.map((element) => parseFloat(getComputedStyle(element).fontSize));
  };
  const [large, usual] = [sizesWith(true), sizesWith(false)];
  const fixed = holders.filter((_, index) => large[index] < (usual[index] * 7) / 6);
  return [...new Set(fixed.map(({ textContent }) => textContent.slice(0, 30)))];
}

/** The parts that lose their border, background, fill or mark of being chosen under forced colours. */
export function findLostParts() {
  const shown = (query) => [...document.querySelectorAll(query)].filter((element) => element.checkVisibility());
  const style = (element, pseudo) => getComputedStyle(element, pseudo);
  const hasGround = (element) =>
    !/^rgba.*, 0\)$/.test(style(element).backgroundColor) || style(element).backgroundImage !== 'none';
  const hasEdge = (element) => [undefined, '::after'].some((part) => parseFloat(style(element, part).borderTopWidth));
  const hasFill = (element, pseudo) => style(element, pseudo).backgroundImage !== 'none';
  const channels = (element) => style(element).backgroundColor.match(/\d+/g).slice(0, 3).join();
  const lost = {
    ground: shown(
      '.panel, .button, .game-card, .night-link, .champion-plate, .lobby-links, .pitch, .plate .face',
    ).filter((element) => !hasGround(element)),
    edge: shown('.panel, .row, .choices-row label, .good, .toggle, .side').filter((element) => !hasEdge(element)),
    fill: [
      ...shown('.medal, .hold').filter((part) => !hasFill(part)),
      ...shown('.switch').filter((part) => !hasFill(part, '::after')),
    ],
    choice: shown('label:has(:checked), .good[aria-pressed=true]').filter(
      (element) => !hasGround(element) || channels(element) === channels(document.body),
    ),
    ink: shown('.glyph').filter((glyph) => style(glyph).stroke !== style(glyph.parentElement).color),
  };
  return [
    ...new Set(Object.entries(lost).flatMap(([what, parts]) => parts.map(({ classList }) => `${what}: ${classList}`))),
  ];
}
