export const exporting = {
  action: 'Exportar',
  saved: 'Archivo generado: {{name}}',
  rows: {
    title: 'Toda la lista',
    filtered: 'Lo que coincide con el filtro',
    xlsx: 'Excel',
    csv: 'CSV',
  },
  template: {
    title: 'Para llenar e importar',
    xlsx: 'Plantilla de Excel',
    csv: 'Plantilla CSV',
    file: 'plantilla',
  },
  progress: {
    title: 'Preparando tu archivo',
    label: 'Se guardará al terminar.',
  },
  archive: {
    title: 'Tus datos',
    intro:
      'Un archivo zip con todos los registros de la empresa, su historial de cambios, sus fotos, sus pagos y sus recibos.',
    action: 'Descargar todo',
    archivedFolder: 'Archivados',
    index: {
      title: 'Fotos',
      file: 'Archivo',
      entity: 'Tipo',
      record: 'Registro',
      field: 'Foto',
    },
    payments: { title: 'Pagos', amount: 'Importe', status: 'Estado' },
    guide: {
      intro: 'Este archivo contiene los datos de {{name}} en Tanqueo.',
      sheets:
        'Cada libro de Excel es una lista completa, con los registros anulados. Lo archivado, si lo hay, está en la carpeta Archivados.',
      photos:
        'La carpeta photos tiene todas las fotos, también las reemplazadas. Fotos.xlsx dice a qué registro pertenece cada foto vigente.',
      data: 'La carpeta data tiene los mismos registros y su historial de cambios para otros programas: un objeto JSON por línea.',
      payments:
        'Si la empresa ha pagado un plan, Pagos.xlsx tiene los pagos y la carpeta receipts, sus recibos.',
      restore:
        'Para llevar los datos a otra empresa, importa los usuarios, las flotas, los vehículos y luego lo demás. Las fotos y el historial de cambios no se importan.',
    },
  },
};
