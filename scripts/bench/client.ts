import { request } from 'node:http';
import type { Member } from './company';

export interface Body {
  method?: 'POST' | 'PUT' | 'DELETE';
  type: string;
  bytes: Buffer;
}

export interface Answer {
  milliseconds: number;
  size: number;
  lines: number;
  /** Parsed only when asked for, after the clock has stopped. */
  json<Shape>(): Shape;
}

export type Call = () => Promise<Answer>;

const NEW_LINE = 10;

function countLines(chunk: Buffer): number {
  let lines = 0;
  for (let at = chunk.indexOf(NEW_LINE); at >= 0; at = chunk.indexOf(NEW_LINE, at + 1)) lines++;
  return lines;
}

/** Times a request up to its last byte, and fails if it is refused. `fetch` would add its own time to every figure. */
export function send(url: string, member?: Member, body?: Body): Promise<Answer> {
  const headers = {
    ...(member && { authorization: `Bearer ${member.token}` }),
    ...(body && { 'content-type': body.type, 'content-length': body.bytes.length }),
  };
  const started = performance.now();
  return new Promise((resolve, reject) => {
    const call = request(url, { method: body ? (body.method ?? 'POST') : 'GET', headers }, (response) => {
      const isJson = response.headers['content-type']?.includes('json');
      const chunks: Buffer[] = [];
      const counts = { size: 0, lines: 0 };
      response.on('error', reject).on('data', (chunk: Buffer) => {
        counts.size += chunk.length;
        if (isJson) chunks.push(chunk);
        else counts.lines += countLines(chunk);
      });
      response.on('end', () => {
        const milliseconds = performance.now() - started;
        const text = (): string => Buffer.concat(chunks).toString();
        if (response.statusCode === 200) resolve({ milliseconds, ...counts, json: () => JSON.parse(text()) });
        else reject(new Error(`${url} answered ${response.statusCode}: ${text()}`));
      });
    });
    call.on('error', reject).end(body?.bytes);
  });
}

export function jsonBody(method: Body['method'], fields: Record<string, unknown> = {}): Body {
  return { method, type: 'application/json', bytes: Buffer.from(JSON.stringify(fields)) };
}

/** The `data` of an answer. */
export function dataOf<Data = { id: string }>(answer: Answer): Data {
  return answer.json<{ data: Data }>().data;
}

export async function formBody(fields: Record<string, unknown>): Promise<Body> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields))
    form.set(name, value instanceof Blob ? value : String(value));
  const encoded = new Response(form);
  return { type: encoded.headers.get('content-type') ?? '', bytes: Buffer.from(await encoded.arrayBuffer()) };
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** The median time of each call. They take turns, so that whatever else the machine does falls on all alike. */
export async function medians(calls: Call[], { rounds = 15, warmUp = 3 } = {}): Promise<number[]> {
  const times = calls.map((): number[] => []);
  for (let round = -warmUp; round < rounds; round++) {
    for (const [index, call] of calls.entries()) {
      const { milliseconds } = await call();
      if (round >= 0) times[index]?.push(milliseconds);
    }
  }
  return times.map((some) => percentile(some, 0.5));
}
