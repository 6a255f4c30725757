export const API_URL = '/api';

function isFiles(value: unknown): value is Blob | Blob[] {
  return [value].flat()[0] instanceof Blob;
}

export function toFormData(values: object): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(values) as [string, unknown][]) {
    if (value === undefined) continue;
    if (value === null) form.append(name, '');
    else if (isFiles(value)) for (const file of [value].flat()) form.append(name, file);
    else form.append(name, typeof value === 'object' ? JSON.stringify(value) : String(value));
  }
  return form;
}

/** JSON, unless a value is a file. */
export function requestBody(values: unknown): unknown {
  if (typeof values !== 'object' || values === null) return values;
  return Object.values(values).some(isFiles) ? toFormData(values) : values;
}
