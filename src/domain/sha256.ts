const BLOCK_BYTES = 64;
const ROUNDS = 64;

type State = [number, number, number, number, number, number, number, number];

function firstPrimes(count: number): number[] {
  const primes: number[] = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
  }
  return primes;
}

function fractionBits(root: number): number {
  return ((root % 1) * 2 ** 32) | 0;
}

const ROUND_CONSTANTS = firstPrimes(ROUNDS).map((prime) => fractionBits(Math.cbrt(prime)));
const FIRST_STATE = firstPrimes(8).map((prime) => fractionBits(Math.sqrt(prime))) as State;

function rotate(word: number, bits: number): number {
  return (word >>> bits) | (word << (32 - bits));
}

function padded(bytes: Uint8Array): DataView {
  const message = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  message.set(bytes);
  message[bytes.length] = 0x80;
  const view = new DataView(message.buffer);
  view.setBigUint64(message.length - 8, BigInt(bytes.length * 8));
  return view;
}

function schedule(message: DataView, offset: number): number[] {
  const words = Array.from({ length: 16 }, (_, index) => message.getInt32(offset + 4 * index));
  const back = (steps: number): number => words[words.length - steps] ?? 0;
  while (words.length < ROUNDS) {
    const far = rotate(back(15), 7) ^ rotate(back(15), 18) ^ (back(15) >>> 3);
    const near = rotate(back(2), 17) ^ rotate(back(2), 19) ^ (back(2) >>> 10);
    words.push((back(16) + far + back(7) + near) | 0);
  }
  return words;
}

function round([a, b, c, d, e, f, g, h]: State, word: number, index: number): State {
  const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
  const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
  const sum = h + choice + (ROUND_CONSTANTS[index] ?? 0) + word;
  return [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
}

/**
 * SHA-256 (FIPS 180-4) of a text's UTF-8, in hexadecimal. Browsers withhold `crypto.subtle` from a page without
 * HTTPS, which is how many companies reach their own server.
 */
export function sha256(text: string): string {
  const message = padded(new TextEncoder().encode(text));
  let state = FIRST_STATE;
  for (let offset = 0; offset < message.byteLength; offset += BLOCK_BYTES) {
    const mixed = schedule(message, offset).reduce(round, state);
    state = state.map((word, index) => (word + (mixed[index] ?? 0)) | 0) as State;
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
