import { vi } from 'vitest';
import { runCommand } from '../command.ts';

/** Runs the command in this process, and gives its exit code and what it printed. Any folder will do as the site. */
export async function command(...args) {
  const [out, errors] = [[], []];
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((text) => out.push(text)),
    vi.spyOn(console, 'error').mockImplementation((text) => errors.push(text)),
  ];
  const code = await runCommand(args, import.meta.dirname);
  for (const spy of spies) spy.mockRestore();
  return { code, out: out.join('\n'), error: errors.join('\n') };
}
