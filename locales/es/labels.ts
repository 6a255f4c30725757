export const labels = {
  title: 'Etiquetas QR',
  fileName: 'etiquetas-qr',
  loopback:
    'Las etiquetas apuntan a {{origin}}, que solo abre en el propio servidor. El escáner de la aplicación las leerá, pero la cámara de un teléfono no podrá abrirlas. Configura PUBLIC_URL con la dirección del servidor antes de imprimir.',
  states: {
    blank: 'En blanco',
    bound: 'Vinculada',
    revoked: 'Revocada',
  },
  papers: {
    a4: 'A4 (210 × 297 mm)',
    letter: 'Carta (8,5 × 11 in)',
  },
  generator: {
    title: 'Generar etiquetas',
    kind: 'Tipo de etiquetas',
    kinds: {
      blank: 'En blanco',
      chosen: 'Elegir vehículos',
      unlabelled: 'Vehículos sin etiqueta ({{total}})',
    },
    blankHelp: 'De 1 a {{max, number}}. Pega cada una en un vehículo y escanéala para vincularla.',
    chosenHelp: 'Cada etiqueta lleva la placa y el número, y funciona de inmediato.',
    unlabelledHelp:
      'Una etiqueta con placa y número para cada vehículo que no tiene ninguna, hasta {{max, number}} a la vez.',
    allLabelled: 'No hay vehículos sin etiqueta.',
    paper: 'Papel',
    generate: 'Generar PDF',
  },
  print: {
    ready: 'Listo para generar',
    generating: 'Generando…',
    done: 'PDF generado correctamente',
    failed: 'No se pudo crear el PDF. Las etiquetas están guardadas: recarga la página y reimprímelas.',
    progress: '{{drawn, number}} de {{total, number}}',
    labels: '{{count, number}} etiquetas',
    labels_one: '{{count, number}} etiqueta',
    sheets: '{{count, number}} hojas',
    sheets_one: '{{count, number}} hoja',
    again: 'Descargar de nuevo',
  },
  issued: {
    title: 'Etiquetas emitidas',
    search: 'Código, placa o número',
    valid: 'Vigentes',
    none: 'Aún no hay etiquetas. Genera las primeras arriba.',
    noMatch: 'Ninguna etiqueta coincide. Prueba con otra búsqueda u otro estado.',
  },
  reprint: {
    action: 'Reimprimir',
    all: 'Reimprimir las {{total, number}}',
    newest: 'Reimprimir las últimas {{total, number}}',
  },
  bind: {
    action: 'Vincular',
    title: 'Vincular la etiqueta {{code}}',
    moves: 'Dejará de identificar a {{vehicle}}.',
    done: 'Etiqueta vinculada',
  },
  revoke: {
    action: 'Revocar',
    title: '¿Revocar la etiqueta {{code}}?',
    message:
      'Todas sus copias dejarán de funcionar, y no se puede deshacer. Los registros hechos con ella se conservan.',
    done: 'Etiqueta revocada',
  },
  vehicle: {
    add: 'Imprimir una nueva',
    none: 'Este vehículo no tiene etiqueta. Imprime una, o escanea una en blanco para vincularla.',
  },
};
