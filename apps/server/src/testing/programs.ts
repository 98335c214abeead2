// Real programs for tests, each on a free port of loopback: the built command, Redis, and nginx as the guide sets it up.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const ROOT = new URL('../../../../', import.meta.url);
const COMMAND = fileURLToPath(new URL('apps/cli/dist/sundown-arcade.js', ROOT));

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => socket.end(() => resolve(true)));
    socket.on('error', () => resolve(false));
  });

/** Resolves once it listens. `ended` gives its exit code or its signal. */
async function start(port, program, args, options) {
  const child = spawn(program, args, options);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (output[stream] += text));
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const ended = new Promise((resolve) =>
    child.on('error', resolve).on('close', (code, signal) => resolve(code ?? signal)),
  );
  void ended.then(() => process.off('exit', kill));
  while (!(await isListening(port))) {
    const end = await Promise.race([ended, sleep(25)]);
    if (end !== undefined) throw new Error(`${program} ended with ${JSON.stringify(end)}: ${output.stderr}`);
  }
  return {
    port,
    url: `http://127.0.0.1:${port}/`,
    child,
    output,
    ended,
    stop(signal = 'SIGKILL') {
      child.kill(signal);
      return ended;
    },
  };
}

export async function startCommand(flags = [], { port, node = [], ...options } = {}) {
  port ??= await freePort();
  return start(port, process.execPath, [...node, COMMAND, '--port', port, ...flags], options);
}

/** Runs the built command to its end. */
export const runCommand = (...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, ...args], (error, out, errors) =>
      resolve({ code: error?.code ?? 0, out, errors }),
    );
  });

export async function startRedis(port) {
  port ??= await freePort();
  const redis = await start(port, 'redis-server', ['--port', port, '--bind', '127.0.0.1', '--save', ''], {
    cwd: tmpdir(),
  });
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

async function startNginx(port, site) {
  const folder = mkdtempSync(join(tmpdir(), 'sundown-nginx-'));
  chmodSync(folder, 0o755);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const main = 'daemon off; master_process off; pid nginx.pid; error_log stderr; events {}';
  writeFileSync(join(folder, 'nginx.conf'), `${main} http { access_log off; ${folders.join(' ')}\n${site}}`);
  const nginx = await start(port, 'nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  void nginx.ended.then(() => rmSync(folder, { recursive: true }));
  return nginx;
}

/** Runs the commands and the configuration of “Several processes” in docs/hosting.md, with only their addresses changed. */
export async function followTheGuide(...flags) {
  const redis = await startRedis();
  const [front, ...ports] = [await freePort(), await freePort(), await freePort()];
  const guide = readFileSync(new URL('docs/hosting.md', ROOT), 'utf8')
    .replaceAll(/\b187[34]\b/g, (port) => ports[port - 1873])
    .replaceAll('redis://127.0.0.1:6379', redis.url)
    .replaceAll('https://arcade.example.org', `http://127.0.0.1:${front}`)
    .replace('listen 80;', `listen 127.0.0.1:${front};`);
  const lines = [...guide.matchAll(/^sundown-arcade --port (\d+) (--redis .*)$/gm)];
  const processes = await Promise.all(
    lines.map(([, port, rest]) => startCommand([...rest.split(' '), ...flags], { port: Number(port) })),
  );
  const nginx = await startNginx(front, /```nginx\n(.*?)```/s.exec(guide)[1]);
  return {
    url: nginx.url,
    redis,
    processes,
    stop: () => Promise.all([nginx, redis, ...processes].map((program) => program.stop())),
  };
}
