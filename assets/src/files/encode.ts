import OpusScript from 'opusscript';
import { createMp3Encoder } from 'wasm-media-encoders';
import { SAMPLE_RATE, type Signal } from '../synth/signal.ts';
import { type Page, writeOgg } from './ogg.ts';

/** Kilobits a second: effects are mono, and music is stereo. */
const BITRATES = { mono: { opus: 36, mp3: 64 }, stereo: { opus: 56, mp3: 96 } } as const;
const FULL_SCALE = 32_767;
const FRAME_SAMPLES = 960;
const FRAMES_PER_PAGE = 50;
/** The encoder's own delay. Decoders are told to skip it, so a sound starts on its first sample. */
const PRE_SKIP = 312;
/** Keeps the encoder from its speech mode, which blurs an attack. */
const SIGNAL_TYPE = { request: 4024, music: 3002 };

/** Ogg Opus (RFC 7845). Vorbis would spend 3 kB on the header of each file, which is more than most effects take. */
export function encodeOgg(channels: Signal[]): Uint8Array {
  const encoder = new OpusScript(SAMPLE_RATE, channels.length, OpusScript.Application.AUDIO);
  encoder.setBitrate(bitratesOf(channels).opus * 1000);
  encoder.encoderCTL(SIGNAL_TYPE.request, SIGNAL_TYPE.music);
  const end = channels[0].length + PRE_SKIP;
  const pages: Page[] = [];
  for (let frame = 0; frame * FRAME_SAMPLES < end; frame++) {
    if (frame % FRAMES_PER_PAGE === 0) pages.push({ packets: [], position: 0 });
    const page = pages[pages.length - 1];
    page.packets.push(encoder.encode(interleave(channels, frame * FRAME_SAMPLES), FRAME_SAMPLES));
    page.position = Math.min(end, (frame + 1) * FRAME_SAMPLES);
  }
  encoder.delete();
  return writeOgg([...opusHeaders(channels.length).map((header) => ({ packets: [header], position: 0 })), ...pages]);
}

export async function encodeMp3(channels: Signal[]): Promise<Uint8Array> {
  const encoder = await createMp3Encoder();
  encoder.configure({
    sampleRate: SAMPLE_RATE,
    outputSampleRate: SAMPLE_RATE,
    channels: channels.length === 1 ? 1 : 2,
    bitrate: bitratesOf(channels).mp3,
  });
  const rounded = channels.map((channel) => channel.map((sample) => toWhole(sample) / FULL_SCALE));
  // The encoder reuses its buffer, so the first part is copied before the second is asked for.
  return Buffer.concat([encoder.encode(rounded).slice(), encoder.finalize()]);
}

function bitratesOf(channels: Signal[]) {
  return channels.length === 1 ? BITRATES.mono : BITRATES.stereo;
}

function toWhole(sample: number): number {
  if (!(Math.abs(sample) <= 1)) throw new RangeError(`A sample of ${sample} would clip`);
  return Math.round(sample * FULL_SCALE);
}

function interleave(channels: Signal[], start: number): Buffer {
  const frame = Buffer.alloc(FRAME_SAMPLES * channels.length * 2);
  channels.forEach((channel, side) => {
    channel.subarray(start, start + FRAME_SAMPLES).forEach((sample, index) => {
      frame.writeInt16LE(toWhole(sample), (index * channels.length + side) * 2);
    });
  });
  return frame;
}

function opusHeaders(channelCount: number): Buffer[] {
  const head = Buffer.alloc(19);
  head.write('OpusHead');
  head.writeUInt8(1, 8);
  head.writeUInt8(channelCount, 9);
  head.writeUInt16LE(PRE_SKIP, 10);
  head.writeUInt32LE(SAMPLE_RATE, 12);
  const noTags = Buffer.alloc(16);
  noTags.write('OpusTags');
  return [head, noTags];
}
