export const stationErrors = {
  spellingTaken: '“{{text}}”已指向加油站 {{station}}。如果是同一家，请合并。',
  longSpelling: '每行写一种写法，最多 {{max, number}} 个字符。',
};
