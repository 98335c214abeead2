import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const root = new URL('..', import.meta.url);
const git = (...args) => execFileSync('git', args, { cwd: root });
const inCheckout = test.runIf(existsSync(new URL('.git', root)));

inCheckout.each(['packages/core/README.md', 'package.json', 'apps/arcade/src/samples/v1/run.json'])(
  'a checkout that asks for CRLF gets %s byte for byte',
  (file) => {
    const checkedOut = git('-c', 'core.autocrlf=true', 'cat-file', '--filters', `:${file}`);
    expect(checkedOut.equals(git('cat-file', 'blob', `:${file}`))).toBe(true);
  },
);

inCheckout('no package script needs a POSIX shell', () => {
  const manifests = git('ls-files', '*package.json').toString().trim().split('\n');
  const scripts = manifests.flatMap((file) =>
    Object.values(JSON.parse(readFileSync(new URL(file, root), 'utf8')).scripts ?? {}),
  );
  const POSIX_ONLY = /(?:^|&& )(?:\w+=|(?:rm|cp|mv|export) )|[$';`]/;
  expect(scripts).toContain('vitest run');
  expect(scripts.filter((script) => POSIX_ONLY.test(script.replace(/".*?"/g, '')))).toEqual([]);
});
