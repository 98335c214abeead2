// Forbids import cycles, as an oxlint plugin. The built-in rule misses lazy imports and globs.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** A relative path after `from`, `import`, `import(` or `import.meta.glob(`. */
const IMPORT = /(?:\bfrom |\bimport\(?\s*|\bimport\.meta\.glob(?:<.*?>)?\(\s*)'(\.[^']+)'/g;

/** The files that a path stands for. It may hold `*` and `{a,b}`. */
function expand(path) {
  const wild = path.search(/[*{]/);
  if (wild < 0) return existsSync(path) ? [path] : [];
  const folder = path.slice(0, path.lastIndexOf(sep, wild));
  const pattern = path
    .slice(folder.length + 1)
    .replace(/[.\\]/g, '\\$&')
    .replaceAll('*', '[^/\\\\]*')
    .replace(/\{(.*?)\}/g, (_, choices) => `(${choices.replaceAll(',', '|')})`);
  const matcher = new RegExp(`^${pattern}$`);
  return readdirSync(folder, { recursive: true }).flatMap((file) => (matcher.test(file) ? join(folder, file) : []));
}

const known = new Map();

function importsOf(file) {
  if (!known.has(file)) {
    const paths = /\.[jt]sx?$/.test(file) ? [...readFileSync(file, 'utf8').matchAll(IMPORT)] : [];
    known.set(
      file,
      paths.flatMap(([, path]) => expand(join(dirname(file), path))),
    );
  }
  return known.get(file);
}

/** The files by which `from` leads to `goal`, if it does. */
function wayTo(goal, from, visited = new Set()) {
  for (const next of importsOf(from)) {
    if (next === goal) return [next];
    if (visited.has(next)) continue;
    const rest = wayTo(goal, next, visited.add(next));
    if (rest) return [next, ...rest];
  }
  return undefined;
}

const none = {
  create: (context) => ({
    Program(node) {
      // An editor's linter lives on while files change.
      known.delete(context.filename);
      const way = wayTo(context.filename, context.filename)?.map((file) => relative(context.cwd, file));
      if (way) context.report({ node: node.body[0], message: `This file imports itself, by ${way.join(' → ')}.` });
    },
  }),
};

export default { meta: { name: 'cycles' }, rules: { none } };
