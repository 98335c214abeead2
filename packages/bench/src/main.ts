// Runs every suite, or those named as arguments, and prints Markdown tables.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Suite, Table } from './suite.ts';

const folder = new URL('suites/', import.meta.url);
const known = readdirSync(folder).flatMap((file) => (file.endsWith('.ts') ? [file.slice(0, -3)] : []));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${known.join(', ')}`);
  process.exit(1);
}

function print({ title, rows }: Table) {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => String(row[column]).length)));
  const line = (row: Table['rows'][number]) =>
    `| ${row.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`;
  const [header, ...body] = rows.map(line);
  console.log(['', `### ${title}`, '', header, line(widths.map((width) => '-'.repeat(width))), ...body].join('\n'));
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : known) {
  const { run }: { run: Suite } = await import(new URL(`${name}.ts`, folder).href);
  (await run()).forEach(print);
}
