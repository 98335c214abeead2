/** Tells the lab that something happened `age` ms before the end of the step. */
export type Report = (name: string, age?: number, value?: number) => void;

export interface Entry {
  name: string;
  at: number;
  value: number;
  /** Counts up, so that a picture can tell entries apart. */
  serial: number;
}

const MOST_ENTRIES = 2000;

/** What happened in one lane, and when: the commands it was given and what its code reported. */
export class Journal {
  readonly entries: Entry[] = [];
  private written = 0;

  write(name: string, at: number, value = 0) {
    this.entries.push({ name, at, value, serial: this.written++ });
    if (this.entries.length > MOST_ENTRIES) this.entries.shift();
  }

  /** The latest entry with one of these names. */
  last(...names: string[]): Entry | undefined {
    return this.entries.findLast((entry) => names.includes(entry.name));
  }

  /** The entries called `name` from a time on. */
  from(time: number, name: string): Entry[] {
    return this.entries.filter((entry) => entry.at >= time && entry.name === name);
  }

  /** The time that the latest `end` came after the `start` before it. */
  span(start: string, end: string): number | undefined {
    const ended = this.last(end);
    const started = ended && this.entries.findLast(({ name, serial }) => name === start && serial < ended.serial);
    return started && ended.at - started.at;
  }
}
