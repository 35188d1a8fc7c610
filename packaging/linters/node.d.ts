// The parts of Node.js that the recipes and node-redis's own types use. Not every build of Node.js comes with its types.

declare const process: { argv: string[]; env: Record<string, string | undefined> };
declare const console: { log(...values: unknown[]): void };

declare class Buffer extends Uint8Array {
  toString(encoding?: 'hex'): string;
}

declare module 'crypto' {
  export function randomBytes(size: number): Buffer;
}

declare module 'events' {
  class EventEmitter {
    on(event: string, listener: (...values: unknown[]) => void): this;
  }
  export = EventEmitter;
}
