export const API_URL = '/api';

export function toFormData(values: object): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(values) as [string, unknown][]) {
    if (value === undefined) continue;
    if (value === null) form.append(name, '');
    else if (value instanceof Blob) form.append(name, value);
    else form.append(name, typeof value === 'object' ? JSON.stringify(value) : String(value));
  }
  return form;
}

/** JSON, unless a value is a file. */
export function requestBody(values: unknown): unknown {
  if (typeof values !== 'object' || values === null) return values;
  return Object.values(values).some((value) => value instanceof Blob) ? toFormData(values) : values;
}
