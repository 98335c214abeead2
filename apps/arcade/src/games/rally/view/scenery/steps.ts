/** Long work that yields wherever it can be put down. The editor does a little of it in each frame. */
export type Steps<Outcome = void> = Generator<void, Outcome, void>;

export function allAtOnce<Outcome>(steps: Steps<Outcome>): Outcome {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Like `map`, with a step for each item. */
export function* inTurn<Item, Made>(items: readonly Item[], make: (item: Item, index: number) => Made): Steps<Made[]> {
  const made: Made[] = [];
  for (const [index, item] of items.entries()) {
    made.push(make(item, index));
    yield;
  }
  return made;
}
