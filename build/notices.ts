import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const RULE = '='.repeat(80);

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
  if (!file && !license) throw new Error(`${name} is bundled, but names no licence.`);
  const source = `https://www.npmjs.com/package/${name}/v/${version}`;
  const terms = file
    ? readFileSync(join(folder, file), 'utf8').trim()
    : 'The package names its licence, and holds no text of it.';
  return `${RULE}\n${name} ${version} (${license})\nSource: ${source}\n${RULE}\n\n${terms}\n`;
}

/**
 * Writes the licence of each package in the bundle, and of the `others`: folders of packages that ship beside it.
 * `changes` say what was done to any of them.
 */
export const notices = (others: readonly string[] = [], changes: readonly string[] = []): Plugin => ({
  name: 'notices',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    const bundled = modules.flatMap((id) => PACKAGE_FOLDER.exec(id.replaceAll('\\', '/')) ?? []);
    const sections = [...new Set([...bundled, ...others].map(noticeOf))].sort();
    // The byte order mark tells a browser the encoding, on hosts that don't.
    const opening = '\ufeffSundown Arcade is under the MIT licence. It includes this work of others.';
    const source = [opening, ...changes, '', ...sections];
    this.emitFile({ type: 'asset', fileName: 'third-party-notices.txt', source: source.join('\n') });
  },
});
