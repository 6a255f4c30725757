/* eslint-disable @typescript-eslint/no-explicit-any -- tests read answers without declaring their shapes */

export interface Answer {
  status: number;
  headers: Headers;
  /** The parsed JSON, and its `data`. */
  body: any;
  data: any;
  bytes: Buffer;
}

const isFiles = (value: unknown): value is Blob | Blob[] => [value].flat()[0] instanceof Blob;

function encode(body: any): { body?: BodyInit; headers?: Record<string, string> } {
  if (body === undefined || body instanceof FormData) return { body };
  if (!Object.values(body).some(isFiles)) {
    return { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
  }
  const form = new FormData();
  for (const [name, value] of Object.entries(body)) {
    if (value === undefined) continue;
    if (isFiles(value)) for (const file of [value].flat()) form.append(name, file);
    else form.set(name, typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value));
  }
  return { body: form };
}

/** Calls the API over HTTP. A body that holds a Blob goes as multipart. */
export class Client {
  constructor(
    readonly origin: string,
    readonly headers: Record<string, string> = {},
  ) {}

  with(headers: Record<string, string>) {
    return new Client(this.origin, { ...this.headers, ...headers });
  }

  /** Answers with whatever the server said. */
  async send(method: string, path: string, body?: any): Promise<Answer> {
    const encoded = encode(body);
    const response = await fetch(this.origin + (path.startsWith('/api/') ? path : `/api${path}`), {
      method,
      body: encoded.body,
      headers: { ...encoded.headers, ...this.headers },
      redirect: 'manual',
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const json = response.headers.get('content-type')?.includes('json')
      ? JSON.parse(bytes.toString())
      : undefined;
    return { status: response.status, headers: response.headers, body: json, data: json?.data, bytes };
  }

  /** Answers with `data`, and throws if the call was refused. So do the four below. */
  async call(method: string, path: string, body?: any): Promise<any> {
    const answer = await this.send(method, path, body);
    if (answer.status >= 300)
      throw new Error(`${method} ${path}: ${answer.status} ${answer.bytes.toString()}`);
    return answer.data;
  }

  get = (path: string) => this.call('GET', path);
  post = (path: string, body?: any) => this.call('POST', path, body);
  put = (path: string, body?: any) => this.call('PUT', path, body);
  delete = (path: string, body?: any) => this.call('DELETE', path, body);

  /** What a call is refused with: `[status, code, field]`, without the field when there is none. */
  async refusal(method: string, path: string, body?: any) {
    const answer = await this.send(method, path, body);
    return [answer.status, answer.body?.code, answer.body?.field].filter((part) => part !== undefined);
  }
}
