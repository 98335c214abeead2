/** Runs in the page. Returns what is cut off, overlaps, scrolls sideways or is too small to tap. */
export function findLayoutFaults() {
  const LEAST_TARGET = 44;
  const SLACK = 1;
  /** Pixels of a select that its padding and its arrow take. */
  const SELECT_MARGINS = 40;
  /** These follow the scene or pass over it, and take no presses. */
  const FLEETING =
    '.unseen, .toast, .tag, .bubble, .popup, .floater, .figure-label, .flying-coin, .count-in, .hud[inert] .cards';
  const TARGET = 'a[href], button, input, select';
  const WATCHED_CARD = '.cards [aria-disabled=true]';
  const faults = [];
  const front = [...document.querySelectorAll('#app, .overlay, .save-notice, dialog[open]')].at(-1);
  const nameOf = (element) => `“${(element.ariaLabel || element.textContent || element.type || '').slice(0, 30)}”`;
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(FLEETING) &&
    getComputedStyle(element).clipPath === 'none';
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const sticksOut = (box, frame) =>
    Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom) > SLACK;

  function* texts() {
    const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      if (!walker.currentNode.data.trim() || element.closest('svg')) continue;
      const range = new Range();
      range.selectNode(walker.currentNode);
      // A line's box is taller than its letters.
      for (const { left, right, top, bottom, height } of range.getClientRects())
        yield { element, box: { left, right, top: top + height / 4, bottom: bottom - height / 4 } };
    }
  }

  const boxes = [...front.querySelectorAll(`${TARGET}, .panel, .logo`)].map((element) => ({
    element,
    box: element.getBoundingClientRect(),
  }));
  const parts = [...boxes, ...texts()].filter(({ element }) => isShown(element));

  for (const part of parts) {
    const { element } = part;
    if (getComputedStyle(element).textOverflow === 'ellipsis')
      part.box = common(part.box, element.getBoundingClientRect());
    const { box } = part;
    if (
      element.matches(TARGET) &&
      !element.matches(WATCHED_CARD) &&
      Math.min(box.width, box.height) < LEAST_TARGET - 0.5
    )
      faults.push(`${nameOf(element)} is ${Math.round(box.width)}×${Math.round(box.height)}`);
    const holder = box.width ? element.parentElement : element;
    const frame = holder.closest('.panel, .button, .row, .game-card, .marquee, .champion-plate, .good, .face, label');
    const list = holder.closest('.scrolls');
    const isInFrame = frame && (!list || list.contains(frame));
    if (isInFrame && sticksOut(box, frame.getBoundingClientRect()))
      faults.push(`${nameOf(element)} sticks out of its frame`);
    for (let outer = list; outer; outer = outer.parentElement.closest('.scrolls'))
      part.box = common(part.box, outer.getBoundingClientRect());
    if (hasArea(part.box) && sticksOut(part.box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight }))
      faults.push(`${nameOf(element)} is off the screen`);
  }

  // A lane is an unseen strip of the whole screen, and a label lies under its own radio button or checkbox.
  const solid = parts.filter(({ element }) => !element.matches('.lane, [type=radio], [type=checkbox]'));
  solid.forEach((first, index) => {
    for (const second of solid.slice(index + 1)) {
      const [a, b] = [first.element, second.element];
      const areCards = a.matches('.cards > *') && b.matches('.cards > *');
      if (!a.contains(b) && !b.contains(a) && !areCards && hasArea(common(first.box, second.box)))
        faults.push(`${nameOf(a)} overlaps ${nameOf(b)}`);
    }
  });

  for (const select of front.querySelectorAll('select')) {
    if (!isShown(select)) continue;
    const pen = Object.assign(document.createElement('canvas').getContext('2d'), {
      font: getComputedStyle(select).font,
    });
    if (pen.measureText(select.selectedOptions[0].text).width > select.clientWidth - SELECT_MARGINS)
      faults.push(`${nameOf(select)} is cut off`);
  }
  for (const list of [document.documentElement, ...front.querySelectorAll('.scrolls')])
    if (list.scrollWidth > list.clientWidth + SLACK) faults.push(`${nameOf(list)} scrolls sideways`);
  return [...new Set(faults)];
}

/** Also brings every animation to its end. */
export async function resize({ page }, size) {
  await page.setViewportSize(size);
  await page.evaluate(async () => {
    dispatchEvent(new Event('resize'));
    await window.harness.frame(0);
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  });
}
