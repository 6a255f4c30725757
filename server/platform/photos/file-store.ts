export interface StoredFile {
  key: string;
  /** Epoch milliseconds, by the store's clock. */
  storedAt: number;
}

/** Bytes by key, in a folder or a bucket. A key is a path with forward slashes. */
export interface FileStore {
  /** Resolves once the file is durable. */
  put(key: string, bytes: Uint8Array): Promise<void>;
  get(key: string): Promise<Buffer | undefined>;
  remove(key: string): Promise<void>;
  /** Every file under a folder, at any depth, some at a time. */
  list(folder: string): AsyncIterable<StoredFile[]>;
}
