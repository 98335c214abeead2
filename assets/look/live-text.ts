function undo({ target, addedNodes, removedNodes, nextSibling }: MutationRecord) {
  const place = [...addedNodes, nextSibling].find((node) => node?.parentNode === target) ?? null;
  for (const node of removedNodes) target.insertBefore(node, place);
  for (const node of addedNodes) (node as ChildNode).remove();
}

/**
 * A page translator swaps text nodes for elements of its own, and preact goes on writing to the nodes that are gone.
 * When one of those changes, this undoes the swap, and the translator sees fresh text. Figures that change many times
 * a second should also be marked `translate={false}`, or they would flicker.
 */
export function keepTextLive(root: Element) {
  /** For each text that was taken out, all that happened among its siblings at the time. */
  const swaps = new WeakMap<Node, MutationRecord[]>();

  const observer = new MutationObserver((records) => {
    for (const { type, target, removedNodes } of records) {
      if (type === 'characterData' && !target.parentNode) swaps.get(target)?.toReversed().forEach(undo);
      for (const node of removedNodes) {
        if (!(node instanceof Text)) continue;
        swaps.set(
          node,
          records.filter((record) => record.target === target),
        );
        observer.observe(node, { characterData: true });
      }
    }
    // The undoing is no swap.
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, subtree: true });
}
