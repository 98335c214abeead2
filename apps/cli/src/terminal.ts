import { printable } from '@sundown/arcade/headless';

// All output passes through here, so that no run, file name or argument can send the terminal a control character.

export const say = (...lines: string[]) => console.log(lines.map(printable).join('\n'));
export const complain = (message: string) => console.error(printable(message));
export const sayJson = (data: object) =>
  console.log(JSON.stringify(data, (_, value: unknown) => (typeof value === 'string' ? printable(value) : value)));
