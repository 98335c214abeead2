import { check } from '../check.ts';
import { byTimeThenEntity } from './store.ts';
import type { Tool, ToolEvent } from './tool.ts';

type Tools = Record<string, Pick<Tool<ToolEvent>, 'update'> & { updatesLast?: boolean }>;

/** An event of one of the tools. `tool` is that tool's key, and narrows the type as `type` does. */
export type ToolSetEvent<Members extends Tools> = {
  [Key in keyof Members]: ReturnType<Members[Key]['update']>[number] & { tool: Key };
}[keyof Members];

export interface ToolSet<Members extends Tools> {
  /** Updates each tool in turn, but effects that set speeds last. Returns all their events by time, then entity, then the order of the tools. */
  update(dt: number): ToolSetEvent<Members>[];
}

export function createToolSet<Members extends Tools>(tools: Members): ToolSet<Members> {
  const members = Object.entries(tools);
  for (const [key, tool] of members) {
    check(typeof tool?.update === 'function', key, 'a tool', typeof tool);
    const [first] = members.find(([, other]) => other === tool)!;
    check(first === key, key, 'a tool that is listed once', first);
  }

  return {
    update(dt) {
      const events = [];
      const lists = members.map(([, tool]) => (tool.updatesLast ? undefined : tool.update(dt)));
      for (const [index, [key, tool]] of members.entries())
        for (const event of lists[index] ?? tool.update(dt)) events.push({ ...event, tool: key });
      return events.sort(byTimeThenEntity) as ToolSetEvent<Members>[];
    },
  };
}
