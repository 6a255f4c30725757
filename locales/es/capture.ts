export const capture = {
  finder: {
    question: '¿De qué vehículo?',
    plate: 'Placa o número',
    noMatch: 'Ninguno de tus vehículos tiene esa placa. Revísala, o pide que te lo asignen.',
    more: 'Y {{total, number}} más. Escribe la placa para buscar.',
    none: 'Aún no tienes vehículos asignados. Pide a tu supervisor o administrador que te asigne uno.',
    unavailable: 'Ese vehículo no está entre los tuyos. Elige otro, o pide que te lo asignen.',
  },
  scan: {
    start: 'Escanear etiqueta QR',
    stop: 'Cerrar la cámara',
    aim: 'Apunta la cámara a la etiqueta',
    photo: 'Foto del QR',
    insecure:
      'La cámara en vivo necesita HTTPS, y esta página no lo usa. Toma una foto del QR y avisa a tu administrador.',
    denied:
      'La cámara está bloqueada. Permítela en los ajustes del navegador para este sitio, o toma una foto del QR.',
    noCamera: 'No se pudo abrir la cámara. Cierra otras aplicaciones que la usen, o toma una foto del QR.',
    noReader: 'No se pudo cargar el lector de QR. Recarga la página cuando tengas señal.',
    notALabel: 'Ese código no es una etiqueta de Tanqueo. Busca la etiqueta del vehículo.',
    noCode: 'No se ve ningún QR en la foto. Acércate, evita los reflejos y tómala de nuevo.',
    unreadable:
      'Este navegador no puede abrir ese archivo. Escanea la etiqueta o tómale una foto desde aquí.',
  },
  label: {
    unusable: 'No se puede usar esta etiqueta',
    foreign:
      'Esta etiqueta es de otra empresa o de un vehículo que no tienes asignado. Consulta a tu supervisor.',
    revoked: 'Esta etiqueta fue revocada. Pide una nueva a tu administrador.',
    blank: 'Esta etiqueta aún no tiene vehículo. Pide a un administrador que la escanee para vincularla.',
    noQr: 'Tu cuenta no identifica vehículos por QR. Elige la placa.',
    offline:
      'Este dispositivo aún no conoce esta etiqueta y no hay conexión. Escanéala de nuevo cuando tengas señal.',
  },
  bind: {
    title: 'Vincular etiqueta',
    help: 'Esta etiqueta está en blanco. Elige el vehículo que la llevará.',
    question: '¿Vincular la etiqueta a {{vehicle}}?',
    done: 'Etiqueta vinculada a {{vehicle}}',
  },
  form: {
    changeVehicle: 'Otro vehículo',
    more: 'Fecha, notas y más',
    meter: 'Cambio de odómetro',
    meterHelp: 'Solo si se reemplazó o volvió a cero.',
    sending: 'Enviando el registro…',
    sendLater: 'Enviar más tarde',
  },
  hints: {
    lastReading: 'Última lectura: {{reading}}',
    lastLevel: 'Último nivel conocido: {{level}}',
    optionalLevel: 'Opcional. Último nivel conocido: {{level}}',
    lastPrice: 'El de la última carga',
    product: 'Cantidad × precio da {{total}}',
    responsible: 'Si pasas la factura de un operador, elígelo. Si no, eres tú.',
  },
  photo: {
    gallery: 'Galería',
    taken: 'lista',
  },
  override: {
    action: 'Guardar de todos modos',
    message: 'Explica qué pasó. Un supervisor revisará el registro.',
  },
  disagreement: {
    title: 'Estas cifras no cuadran',
    message: '{{amount}} a {{price}} son {{product}}, pero el total es {{total}}. ¿Qué es lo correcto?',
    change: '{{field}} debe ser {{value}}',
    keep: 'Las tres están como en la factura',
  },
  unusual: {
    title: '¿Es correcta la lectura?',
    message: 'Son {{distance}} desde la última, y lo habitual es {{usual}}.',
    confirm: 'Sí, es correcta',
    check: 'Revisar',
  },
  draft: {
    resume: 'Continuar',
    restored: 'Borrador del {{time}}',
  },
  discard: {
    action: 'Descartar',
    title: '¿Descartar este registro?',
    message: 'Solo existe en este dispositivo. Se perderá junto con sus fotos.',
  },
  saved: {
    onDevice: 'Guardado en este dispositivo',
    willSend: 'Se enviará automáticamente cuando haya señal y Tanqueo esté abierto.',
    economy: 'Rendimiento de este tanque',
    estimate: 'Rendimiento estimado por el medidor',
    noEconomy: 'Se calcula de un tanque lleno al siguiente.',
    noEstimate: 'Aún no hay datos para estimarlo.',
    flagged: 'Un supervisor lo revisará: {{flags}}',
    correct: 'Corregir',
    view: 'Ver detalle',
  },
  correction: {
    move: 'Al mover el registro se recalculan las cifras de ambos vehículos.',
    title: 'Corregir registro',
    sending: 'Enviando la corrección…',
    closed: 'No se puede corregir este registro',
    tooLate:
      'Puedes corregir tus registros durante 24 horas, mientras nadie los revise. Pide la corrección a tu supervisor.',
  },
  outbox: {
    title: 'Por enviar ({{total, number}})',
    help: 'Estos registros están solo en este dispositivo.',
    elsewhere: 'En tus otras empresas: {{total, number}}.',
    sendNow: 'Enviar ahora',
    sending: 'Enviando {{percent}} %',
    states: {
      draft: 'Borrador',
      waiting: 'En espera',
      refused: 'Rechazado',
    },
    mend: 'Corregir',
    refusedNotice: 'El servidor rechazó un registro de {{vehicle}}. Revísalo en Combustible.',
    logout:
      'Tienes {{count, number}} registros sin enviar. Seguirán en este dispositivo hasta que vuelvas a iniciar sesión aquí.',
    logout_one:
      'Tienes {{count, number}} registro sin enviar. Seguirá en este dispositivo hasta que vuelvas a iniciar sesión aquí.',
  },
};
