export type Direction = readonly [x: number, y: number];

const FOCUSABLE = 'a[href], button:not(:disabled), input:not(:disabled, [type=file]), select, summary, [tabindex="0"]';
/** A step to the side costs more than a step ahead, so that the focus keeps to its row or column. */
const SIDE_COST = 3;
/** Left and right leave a row only at its end. */
const ROW_COST = 10_000;
const SCROLL_STEP = 80;

/** A game may ask a question in mid-play, with a focused button marked `data-confirm`. Enter, Space or A answers it. */
export const isQuestionOpen = () => document.activeElement?.hasAttribute('data-confirm') ?? false;

/** The remapper sets this while it waits for a press. */
export const menuPads = { areIgnored: false };

/** One dialog may open another, such as the keyboard for pads. */
export const frontDialog = () => [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);

function candidates(): HTMLElement[] {
  return [...(frontDialog() ?? document).querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => !element.closest('[inert]') && element.getClientRects().length > 0,
  );
}

/** Infinite for what does not lie in that direction. */
function cost(from: DOMRect, to: DOMRect, [x, y]: Direction): number {
  const shiftX = (to.left + to.right - from.left - from.right) / 2;
  const shiftY = (to.top + to.bottom - from.top - from.bottom) / 2;
  const ahead = shiftX * x + shiftY * y;
  const least = Math.min(x ? from.width : from.height, x ? to.width : to.height) / 2;
  const gap = x
    ? Math.max(to.top - from.bottom, from.top - to.bottom)
    : Math.max(to.left - from.right, from.left - to.right);
  const leavesRow = x !== 0 && gap >= 0;
  if (ahead < least) return Infinity;
  return (leavesRow ? ROW_COST : 0) + ahead + SIDE_COST * Math.max(0, gap) + Math.abs(x ? shiftY : shiftX) / 100;
}

function adjust(element: Element, by: number): boolean {
  if (!(element instanceof HTMLInputElement) || element.type !== 'range') return false;
  element.stepUp(by);
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function scroll(element: Element, by: number): boolean {
  const before = element.scrollTop;
  element.scrollBy(0, by * SCROLL_STEP);
  return element.scrollTop !== before;
}

/** The choice before or after this one, which is on another line where their row has wrapped. */
function choiceBeside(current: Element, by: number, all: readonly HTMLElement[]): HTMLElement | undefined {
  const row = current.closest('.choices-row');
  const choices = all.filter((element) => row?.contains(element));
  return choices[choices.findIndex((choice) => choice === current) + by];
}

/** Moves the focus to the nearest control that way, as arrows and pads do in menus. Sliders and long pages move first. */
export function moveFocus(direction: Direction) {
  const all = candidates();
  const current = document.activeElement;
  if (!current || current === document.body) return all[0]?.focus({ focusVisible: true });
  const [x, y] = direction;
  if (x ? adjust(current, x) : scroll(current, y)) return;
  // Up and down, a row of choices is one stop: its chosen one, or its first while none is.
  const boxOf = (element: Element) => ((y && element.closest('.choices-row')) || element).getBoundingClientRect();
  const from = boxOf(current);
  const list = current.parentElement?.closest('.scrolls');
  const [nearest] = all
    .filter((element) => !(y && element.matches('.choices-row:has(:checked) [type=radio]:not(:checked)')))
    .map((element) => ({ element, cost: cost(from, boxOf(element), direction) }))
    .filter((candidate) => candidate.cost < Infinity)
    .map((candidate) => ({ ...candidate, leaves: Number(!list?.contains(candidate.element)) }))
    .sort((a, b) => a.leaves - b.leaves || a.cost - b.cost);
  if (list && y && (nearest?.leaves ?? true) && scroll(list, y)) return;
  ((x && choiceBeside(current, x, all)) || nearest?.element)?.focus({ focusVisible: true });
}
