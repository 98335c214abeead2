import { readFileSync } from 'node:fs';
import { MPEGDecoder } from 'mpg123-decoder';
import { OggOpusDecoder } from 'ogg-opus-decoder';

export function readAsset(file: string) {
  return readFileSync(new URL(`../../${file}`, import.meta.url));
}

/** The channels of a committed file, from decoders that share no code with the script. */
export async function decode(name: string, format: string) {
  const decoder = format === 'ogg' ? new OggOpusDecoder() : new MPEGDecoder();
  await decoder.ready;
  const bytes = readAsset(`${name}.${format}`);
  const { channelData, errors } = await (decoder instanceof OggOpusDecoder
    ? decoder.decodeFile(bytes)
    : decoder.decode(bytes));
  decoder.free();
  if (errors.length > 0) throw new Error(`${name}.${format}: ${errors[0].message}`);
  // The MP3 decoder gives two channels even for mono.
  return name.startsWith('music/') ? channelData : channelData.slice(0, 1);
}
