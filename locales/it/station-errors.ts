export const stationErrors = {
  spellingTaken: '“{{text}}” indica già il distributore {{station}}. Se sono lo stesso, uniscili.',
  longSpelling: 'Scrivi un nome per riga, di al massimo {{max, number}} caratteri.',
};
