// A page's copy of a refereed game. It runs the real rules on from the referee's last word, with every secret wiped.
import type { Command, Simulation } from '@sundown/core';
import { STEP } from '../../games/contract.ts';
import type { RefereeRules } from '../../games/referee-rules.ts';
import type { Scene } from './messages.ts';

interface OwnCommand {
  command: Command;
  at: number;
  /** Whether the mirror's state has it. */
  isPlayed?: boolean;
  /** The events that it gave when it was first played, as JSON. The referee's copies of them are not news. */
  foreseen?: string[];
}

export function createMirror(simulation: Simulation, rules: RefereeRules) {
  const snapshots = simulation.snapshots!;
  /** Those that the referee has yet to settle, and how many it has. */
  let own: OwnCommand[] = [];
  let settled = 0;
  let latest: Scene | undefined;
  let steps = 0;
  let result: unknown;
  rules.hide(simulation);

  function runStep(): readonly unknown[] {
    const end = (steps + 1) * STEP;
    const next = rules.cues && own.find(({ isPlayed }) => !isPlayed);
    const due = next && next.at < end ? next : undefined;
    const events = simulation.step(due ? [{ step: steps, at: due.at, ...due.command }] : [], end);
    rules.hide(simulation);
    steps++;
    if (!due) return [];
    due.isPlayed = true;
    if (due.foreseen) return [];
    due.foreseen = events.map((event) => JSON.stringify(event));
    return events;
  }

  return {
    steps: () => steps,
    /** Only ever the referee's. */
    result: () => result,
    add: (command: Command, at: number) => void own.push({ command, at }),

    /** A new connection knows nothing of the last one's commands. */
    forget() {
      own = [];
      settled = 0;
    },

    /** Takes the referee's word, and returns those of its events that were not foreseen. */
    follow(scene: Scene, nowSettled: number): unknown[] {
      const foreseen = own.splice(0, nowSettled - settled).flatMap((command) => command.foreseen ?? []);
      settled = nowSettled;
      latest = scene;
      return scene.events.filter((event) => !foreseen.includes(JSON.stringify(event)));
    },

    /** Returns the events of this page's own presses, the first time that each is played. */
    runTo(target: number): unknown[] {
      if (latest) {
        snapshots.restore(snapshots.decode(latest.snapshot));
        ({ steps } = latest);
        result = simulation.result();
        latest = undefined;
        for (const command of own) command.isPlayed = false;
      }
      const events = [];
      while (steps < target && simulation.result() === undefined) events.push(...runStep());
      return events;
    },
  };
}
