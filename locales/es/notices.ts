export const notices = {
  readAll: 'Marcar todo como leído',
  unread: 'Sin leer',
  none: 'No hay avisos. Aquí verá lo que requiera su atención.',
  older: 'Ver anteriores',
  kinds: {
    logFlagged: {
      single: 'Hay un registro de {{vehicle}} por revisar, del {{date}}',
      several: 'Más registros por revisar: {{total}}',
    },
  },
};
