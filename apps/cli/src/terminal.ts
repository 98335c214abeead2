import { printable } from '@sundown/arcade/headless';

// All output passes through here, so that no run, file name or argument can send the terminal a control character.

export const say = (...lines: string[]) => console.log(lines.map(printable).join('\n'));
export const complain = (message: string) => console.error(printable(message));
export const sayJson = (data: object) =>
  console.log(JSON.stringify(data, (_, value: unknown) => (typeof value === 'string' ? printable(value) : value)));

/** A terminal is told to draw it white on black, as a camera needs it whatever the theme. */
export async function showQrCode(address: string) {
  const { renderUnicodeCompact } = await import('uqr');
  const paint = (line: string) => (process.stdout.isTTY ? `\u001b[97;40m${line}\u001b[0m` : line);
  const lines = renderUnicodeCompact(address, { border: 2 }).split('\n');
  console.log(['', ...lines.map((line) => `  ${paint(line)}`), ''].join('\n'));
}
