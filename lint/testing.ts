import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const OXLINT = join(import.meta.dirname, '../node_modules/oxlint/bin/oxlint');

/** Lints `files`, texts by their paths, with only these of our own rules. Gives the paths that were reported. */
export function reportedBy(ruleNames: string[], files: Record<string, string>): Set<string> {
  const root = mkdtempSync(join(tmpdir(), 'lint-'));
  const config = {
    jsPlugins: [...new Set(ruleNames.map((name) => join(import.meta.dirname, `${dirname(name)}.js`)))],
    categories: { correctness: 'off' },
    rules: Object.fromEntries(ruleNames.map((name) => [name, 'error'])),
  };
  for (const [file, text] of Object.entries({ ...files, '.oxlintrc.json': JSON.stringify(config) })) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  const { stdout } = spawnSync(process.execPath, [OXLINT, '--format=json'], { cwd: root, encoding: 'utf8' });
  rmSync(root, { recursive: true });
  const { diagnostics } = JSON.parse(stdout) as { diagnostics: { filename: string; code?: string }[] };
  // A file that does not parse is reported too, but by no rule.
  return new Set(diagnostics.flatMap(({ filename, code }) => (code ? filename.replaceAll('\\', '/') : [])));
}
