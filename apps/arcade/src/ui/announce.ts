/** Older lines are dropped, so that the page doesn't grow with a long game. */
const LINES_KEPT = 4;

/** Says something to screen readers. `urgent` interrupts them, for a cue that can't wait. */
export function announce(text: string, urgent = false) {
  const region = document.getElementById(urgent ? 'alerts' : 'announcements')!;
  region.append(Object.assign(document.createElement('p'), { textContent: text }));
  if (region.childElementCount > LINES_KEPT) region.firstElementChild!.remove();
}
