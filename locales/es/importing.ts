export const importing = {
  title: 'Importar',
  subtitle: 'Trae tus datos desde un archivo. Nada se guarda hasta que lo confirmes.',
  steps: {
    file: 'Archivo',
    columns: 'Columnas',
    preview: 'Vista previa',
    result: 'Resultado',
  },
  stages: {
    sending: 'Enviando el archivo…',
    reading: 'Leyendo el archivo…',
    checking: 'Comprobando las filas…',
    saving: 'Guardando…',
  },
  file: {
    what: 'Qué quieres importar',
    drop: 'Suelta aquí tu archivo',
    choose: 'Elegir archivo',
    limits: 'Excel (.xlsx), CSV o TSV, de hasta {{megabytes, number}} MB y {{rows, number}} filas.',
    noFile: '¿Empiezas de cero?',
  },
  hints: {
    'fuel-logs':
      'Reconocemos Fuelly, Fuelio, Drivvo, LubeLogger, Spritmonitor y los estados de cuenta de tarjetas de combustible. También sirve cualquier otra hoja.',
    users:
      'Las contraseñas no se importan: al terminar tendrás un enlace para que cada persona elija la suya.',
    other:
      'Sirve cualquier hoja con una fila de encabezados. Los vehículos, flotas y usuarios que nombre deben existir ya.',
  },
  layouts: {
    own: 'Tanqueo',
    fuelCard: 'tarjeta de combustible',
    other: 'hoja libre',
  },
  columns: {
    layout: 'Formato: {{name}}',
    remembered: 'Columnas como la última vez',
    intro:
      'Comprueba adónde va cada columna (* es obligatorio). Recordaremos tus cambios para el próximo archivo igual.',
    column: 'En tu archivo',
    samples: 'Ejemplos',
    field: 'Se importa como',
    fieldOf: 'Importar «{{column}}» como',
    ignore: 'No importar',
    unnamed: 'Columna {{number}}',
    showIgnored: 'Mostrar las {{count, number}} columnas que no se importan',
    showIgnored_one: 'Mostrar la columna que no se importa',
  },
  reading: {
    title: 'Cómo está escrito el archivo',
    intro: 'Las cantidades se convierten a las unidades de tu empresa.',
    dateOrder: 'Orden de las fechas',
    decimal: 'Separador decimal',
    distanceUnit: 'Distancias en',
    volumeUnit: 'Volúmenes en',
    automatic: 'Automático',
    unanswered: 'Elige',
  },
  choices: {
    dateOrder: {
      dmy: 'Día/mes/año',
      mdy: 'Mes/día/año',
    },
    decimal: {
      point: 'Punto (1,234.5)',
      comma: 'Coma (1.234,5)',
    },
    confirmCurrency: {
      true: 'Tomar los importes tal cual',
    },
  },
  vehicles: {
    intro: 'Cada fila va al vehículo con su placa o su número, salvo que elijas uno para todas.',
    single: 'Un vehículo para todas las filas',
    create: 'Crear los {{count, number}} vehículos que faltan',
    create_one: 'Crear el vehículo que falta',
    created: '{{names}} (incompletos hasta que llenes sus datos)',
    created_one: '{{names}} (incompleto hasta que llenes sus datos)',
    willCreate: 'Se crearán {{count, number}} vehículos.',
    willCreate_one: 'Se creará un vehículo.',
    missing:
      'El archivo nombra {{count, number}} vehículos que tu empresa no tiene. Vuelve atrás para crearlos o elegir otro.',
    missing_one:
      'El archivo nombra un vehículo que tu empresa no tiene. Vuelve atrás para crearlo o elegir otro.',
  },
  counts: {
    ready: 'Por importar',
    imported: 'Importadas',
    duplicates: 'Duplicadas',
    rejected: 'Con errores',
    ignored: 'No son datos',
  },
  totals: {
    fuel: 'Combustible',
    expense: 'Gasto',
    period: 'Periodo',
    flagged: 'Por revisar',
  },
  outcomes: {
    new: 'Nueva',
    duplicate: 'Duplicada',
    error: 'Error',
  },
  preview: {
    title: 'Primeras filas',
    intro: 'Así se guardarán, en las unidades y la zona horaria de tu empresa.',
    row: 'Fila',
    outcome: 'Resultado',
    nothingNew: 'Este archivo no trae nada nuevo.',
    skip: 'Dejar fuera las {{count, number}} filas con errores',
    skip_one: 'Dejar fuera la fila con errores',
    run: 'Importar {{count, number}} filas',
    run_one: 'Importar una fila',
    stopped:
      'Cancelaste la importación. Si ya se estaba guardando, aparecerá completa entre las anteriores. Repetirla no duplica nada.',
  },
  errors: {
    title: 'Errores',
    intro: 'Descarga las filas rechazadas, corrígelas e importa ese archivo.',
    download: 'Descargar filas rechazadas',
    column: 'Columna',
    value: 'Valor',
    problem: 'Problema',
    showAll: 'Mostrar los {{count, number}}',
    showFirst: 'Mostrar los primeros {{count, number}}',
  },
  warnings: {
    rows: 'Filas',
    moreRows: '{{rows}} y {{count, number}} más',
    title: 'Valores que quedan fuera',
    intro: 'No impiden importar: solo se omite lo indicado.',
  },
  result: {
    done: 'Se importaron {{count, number}} filas.',
    done_one: 'Se importó una fila.',
    another: 'Importar otro archivo',
    see: 'Ver la lista',
  },
  links: {
    title: 'Enlaces para elegir contraseña',
    intro:
      'Envía a cada persona solo el suyo. Cópialos o descárgalos ahora: no se vuelven a mostrar. Sirven una sola vez y caducan.',
    link: 'Enlace',
    copy: 'Copiar enlace',
    download: 'Descargar los enlaces',
    file: 'enlaces',
  },
  past: {
    title: 'Importaciones anteriores',
    empty: 'Aún no hay ninguna. Aquí podrás deshacer una importación de combustible.',
    content: 'Contenido',
    when: 'Fecha',
    who: 'Por',
    actions: 'Acciones',
    more: 'Mostrar más',
    undo: 'Deshacer',
    undone: 'Deshecha',
    undoneToast: 'Importación deshecha',
    undoTitle: '¿Deshacer «{{name}}»?',
    undoMessage:
      'Se eliminarán sus {{count, number}} registros, con las correcciones y revisiones que tengan, y los vehículos que creó y nadie ha usado.',
    undoMessage_one:
      'Se eliminará su registro, con las correcciones y revisiones que tenga, y los vehículos que creó y nadie ha usado.',
  },
};
