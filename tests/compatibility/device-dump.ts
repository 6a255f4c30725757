import type { Page } from '@playwright/test';

/** An IndexedDB database as JSON. Bytes are `{ base64 }`. */
export interface DeviceDump {
  name: string;
  version: number;
  stores: {
    name: string;
    keyPath: string | string[] | null;
    indexes: { name: string; keyPath: string | string[] }[];
    records: { key: IDBValidKey; value: unknown }[];
  }[];
}

export async function dumpDevice(page: Page, name: string): Promise<DeviceDump> {
  const text = await page.evaluate(async (name) => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await done(indexedDB.open(name));
    const stores = [];
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const indexes = [...store.indexNames].map((name) => ({ name, keyPath: store.index(name).keyPath }));
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      const records = keys.map((key, at) => ({ key, value: values[at] }));
      stores.push({ name: storeName, keyPath: store.keyPath, indexes, records });
    }
    database.close();
    return JSON.stringify({ name, version: database.version, stores }, (_key, value) =>
      value instanceof ArrayBuffer ? { base64: btoa(String.fromCharCode(...new Uint8Array(value))) } : value,
    );
  }, name);
  return JSON.parse(text);
}

/** Creates the database as it was dumped, with none of the app's code. The page must be of the app's origin. */
export function loadDevice(page: Page, dump: DeviceDump) {
  return page.evaluate((text) => {
    const { name, version, stores }: DeviceDump = JSON.parse(text, (_key, value) =>
      value?.base64 ? Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)).buffer : value,
    );
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, records } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath);
        for (const { key, value } of records) store.put(value, keyPath ? undefined : key);
      }
    };
    return new Promise<void>((resolve, reject) => {
      request.onsuccess = () => resolve(request.result.close());
      request.onerror = () => reject(request.error);
    });
  }, JSON.stringify(dump));
}
