#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { runCommand } from './command.ts';

// The same from src/ and from dist/.
const site = fileURLToPath(new URL('../../../dist', import.meta.url));

process.exitCode = await runCommand(process.argv.slice(2), site);
