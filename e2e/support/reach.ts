/**
 * Runs in the page, with a pad plugged in. Tries every direction from every control that it comes to, and returns the
 * controls that it never came to or that something covered when they had the focus.
 */
export async function findReachFaults() {
  const { harness } = window;
  const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
  /** A long text takes several presses to scroll past. */
  const PATIENCE = 60;
  const front = document.querySelector('dialog[open]') ?? document;
  const controls = [...front.querySelectorAll('a[href], button:enabled, input')].filter(
    (element) => !element.closest('[inert]') && element.checkVisibility(),
  );
  const nameOf = (element) => `“${(element.ariaLabel || (element.labels?.[0] ?? element).textContent).slice(0, 30)}”`;
  const scrolled = () => [...document.querySelectorAll('.scrolls')].map(({ scrollTop }) => scrollTop).join();
  const start = document.activeElement;
  const reached = new Set([start]);
  const faults = new Set();

  async function press(button) {
    for (const pressed of [true, false]) {
      harness.pads[0].buttons[button] = { pressed, value: Number(pressed) };
      await harness.frame(0);
    }
  }

  for (const from of reached) {
    for (const button of from.type === 'range' ? [UP, DOWN] : [UP, DOWN, LEFT, RIGHT]) {
      from.focus();
      for (
        let presses = 0, last;
        presses < PATIENCE && document.activeElement === from && last !== scrolled();
        presses++
      ) {
        last = scrolled();
        await press(button);
      }
      const to = document.activeElement;
      if (to === from) continue;
      reached.add(to);
      const { x, y, width, height } = to.getBoundingClientRect();
      if (controls.includes(to) && !to.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        faults.add(`${nameOf(to)} is covered`);
    }
  }
  start.focus();
  return [
    ...faults,
    ...controls.filter((control) => !reached.has(control)).map((lost) => `${nameOf(lost)} is out of reach`),
  ];
}
