export const closingErrors = {
  periodNotClosed: 'Ese mes no está cerrado.',
  monthNotOver: 'Un mes solo se puede cerrar después de que termina.',
  closingMustWait: 'Hay una importación o un cambio de zona horaria en curso. Cierra el mes cuando termine.',
};
