import { refusePast } from '../../runs/limits.ts';

const URL_LIFE = 60_000;

export function download(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE);
}

/** Asks the player for a file. Refuses one over `limit` bytes without reading it, and never settles if they cancel. */
export async function chooseFile(limit: number): Promise<Uint8Array> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // iOS may collect an input that is not on the page while its picker is open. One that was cancelled stays until now.
  document.querySelector('body > [type=file]')?.remove();
  document.body.append(input);
  const file = await new Promise<File>((resolve) => {
    input.addEventListener('change', () => input.files?.[0] && resolve(input.files[0]));
    input.click();
  });
  input.remove();
  refusePast(limit, file.size, 'limit.file');
  return new Uint8Array(await file.arrayBuffer());
}
