export const closingErrors = {
  periodNotClosed: 'Quel mese non è chiuso.',
  monthNotOver: 'Un mese si può chiudere solo dopo che è finito.',
  closingMustWait: 'È in corso un’importazione o un cambio di fuso orario. Chiudi il mese quando è finito.',
};
