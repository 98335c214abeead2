import type { Rect } from '../../../stage/viewport.ts';

const COVERING = '.corner > *, .notice > *, .from-behind, .minimap, .camera-switch, .watch-board';

/** Where the instruments are. Measuring lays the page out, so it is done only after one has come, gone or moved. */
export function createObstacles() {
  let page: Element | undefined;
  let boxes: Rect[] | undefined;
  const forget = () => (boxes = undefined);

  return {
    /** A ref for any element of the HUD. */
    watch(this: void, element: Element | null) {
      page = element?.closest('#app') ?? undefined;
      if (!page) return undefined;
      const [changes, sizes, listening] = [
        new MutationObserver(forget),
        new ResizeObserver(forget),
        new AbortController(),
      ];
      changes.observe(page, { childList: true, subtree: true });
      sizes.observe(page);
      page.addEventListener('animationend', forget, listening);
      return () => {
        changes.disconnect();
        sizes.disconnect();
        listening.abort();
      };
    },
    /** It is the same list until the page changes. */
    boxes: () =>
      (boxes ??= [...(page?.querySelectorAll(COVERING) ?? [])]
        .filter((element) => getComputedStyle(element).visibility === 'visible')
        .map((element) => element.getBoundingClientRect())
        .filter(({ width }) => width > 1)),
  };
}
