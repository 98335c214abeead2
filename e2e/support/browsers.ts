import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser named by an environment variable, or else the first of `names` on the PATH. */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  const path = process.env[variable] ?? onPath;
  if (!path) throw new Error(`Found no ${names[0]} on the PATH. Install it, or give its path in ${variable}.`);
  return path;
}

export const chromiumOptions = () => ({
  executablePath: findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
});
