import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const RULE = '='.repeat(80);

interface Manifest {
  name: string;
  license?: string;
  repository?: string | { url: string };
  author?: string | { name: string };
}

/** For a package that names its licence but holds no text of it. Ours is the same licence, so it has the terms. */
function standardTerms({ name, license, author = `the authors of ${name}` }: Manifest): string {
  if (license !== 'MIT') throw new Error(`${name} is bundled, but holds no text of its licence (${license}).`);
  const ours = readFileSync(new URL('../LICENSE', import.meta.url), 'utf8');
  const credit = `By ${typeof author === 'string' ? author : author.name}.`;
  const terms = ours.slice(ours.indexOf('Permission')).trim();
  return `${credit} The package holds no licence file; these are the standard MIT terms.\n\n${terms}`;
}

/** The MPL asks that users be told where the source is. A bare `owner/name` is on GitHub. */
function sourceOf({ name, repository }: Manifest): string {
  if (!repository) throw new Error(`${name} is bundled, but does not say where its source is.`);
  const address = typeof repository === 'string' ? repository : repository.url;
  return new URL(address.replace(/^git(\+https)?:/, 'https:'), 'https://github.com').href;
}

function noticeOf(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { name, version, license } = manifest;
  const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
  const terms = file ? readFileSync(join(folder, file), 'utf8').trim() : standardTerms(manifest);
  return `${RULE}\n${name} ${version} (${license})\nSource: ${sourceOf(manifest)}\n${RULE}\n\n${terms}\n`;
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
