export const stationErrors = {
  spellingTaken: '“{{text}}” already means the station {{station}}. If they are the same, merge them.',
  longSpelling: 'Write one spelling to a line, of at most {{max, number}} characters.',
};
