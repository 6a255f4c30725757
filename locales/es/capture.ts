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
    archived:
      'El vehículo de esta etiqueta está archivado y no admite registros. Un administrador puede restaurarlo.',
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
    recentStations: 'Gasolineras recientes',
    meterHelp: 'Solo si se reemplazó o volvió a cero.',
    dated: 'Fecha de este registro: {{time}}',
    wrongClock: 'La fecha de este dispositivo está mal. El registro llevará esta: {{time}}',
    sending: 'Enviando el registro…',
    sendLater: 'Enviar más tarde',
  },
  hints: {
    lastReading: 'Última lectura: {{reading}}',
    lastLevel: 'Último nivel conocido: {{level}}',
    optionalLevel: 'Opcional. Último nivel conocido: {{level}}',
    optional: 'Opcional.',
    finalCharge: 'Opcional, pero afina el rendimiento.',
    vehicleValue: 'Si no lo cambias, será el del vehículo en esa fecha.',
    lastPrice: 'El de la última carga',
    product: 'Cantidad × precio da {{total}}',
    responsible: 'Si pasas la factura de un operador, elígelo. Si no, eres tú.',
  },
  photo: {
    gallery: 'Galería',
    taken: 'lista',
  },
  omissions: {
    mileage: 'Escribe la lectura. Si el odómetro está dañado, usa «Guardar de todos modos» y explícalo.',
    totalExpense: '¿No costó nada? Usa «Guardar de todos modos» y explica por qué.',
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
    waiting:
      'No cuadra con {{reading}}, la lectura de un registro que aún no se envía. Si el error está en ese, corrígelo en «Por enviar».',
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
    message: {
      none: 'Solo existe en este dispositivo. Se perderá junto con sus fotos.',
      possible:
        'Su último envío no tuvo respuesta, así que puede haber llegado. No se enviará de nuevo y, si llegó, lo verás en «Por enviar».',
      certain: 'Solo se pierde tu corrección. El registro queda como llegó.',
    },
    tooLate: 'Este registro ya había llegado, y cuenta. Corrígelo o pide a un supervisor que lo anule.',
  },
  saved: {
    onDevice: 'Guardado en este dispositivo',
    willSend: 'Se enviará automáticamente cuando haya señal y Tanqueo esté abierto.',
    economy: 'Rendimiento de este tanque',
    estimate: 'Rendimiento estimado por el medidor',
    noEconomy: 'Se calcula de un tanque lleno al siguiente.',
    noReading: 'No se puede calcular sin una lectura.',
    twoFuels: 'El otro combustible ayudó en este recorrido.',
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
    answerSent: 'Respuesta enviada',
    answerRefused: 'No se pudo enviar tu respuesta sobre {{vehicle}}.',
    answersAtLogout:
      'Respuestas sin enviar: {{total}}. Se enviarán cuando vuelvas a entrar en este dispositivo.',
    sendNow: 'Enviar ahora',
    sending: 'Enviando {{percent}} %',
    states: {
      draft: 'Borrador',
      waiting: 'En espera',
      refused: 'Rechazado',
      discarded: 'Ya había llegado',
    },
    mend: 'Corregir',
    understood: 'Entendido',
    correcting: 'Registro del {{time}}, aún sin enviar. Esperará hasta que lo guardes o salgas.',
    inUse:
      'Este registro se está enviando o está abierto en otra pestaña. Se abrirá aquí cuando quede libre.',
    correctionReason: 'Corregido en el dispositivo, antes de saber que había llegado',
    correctionRefused:
      'El registro llegó como se guardó al principio, pero su corrección fue rechazada. Un supervisor puede hacerla.',
    cannotMove:
      'El registro ya había llegado como se guardó al principio, y aquí no se puede cambiar su vehículo ni su tipo. Pide a un supervisor que lo mueva o lo anule.',
    sentNotice: 'Se enviaron {{count, number}} registros pendientes.',
    sentNotice_one: 'Se envió tu registro pendiente.',
    sessionEnded:
      'Tu sesión terminó. Tus {{count, number}} registros siguen en este dispositivo y se enviarán cuando inicies sesión. No los ingreses de nuevo.',
    sessionEnded_one:
      'Tu sesión terminó. Tu registro sigue en este dispositivo y se enviará cuando inicies sesión. No lo ingreses de nuevo.',
    unreadable: 'No se pueden leer los registros de este dispositivo. Puede haber alguno sin enviar.',
    unreadableHelp:
      'No borres los datos del navegador. Si reintentar no sirve, cierra la aplicación y ábrela de nuevo. Mientras tanto, necesitas señal para guardar.',
    apple: {
      browser:
        'Estos registros están en el navegador. La app de la pantalla de inicio guarda los suyos aparte y no puede enviarlos: vuelve aquí cuando tengas señal.',
      installed:
        'Estos registros están en la app de la pantalla de inicio. Safari guarda los suyos aparte y no puede enviarlos: vuelve aquí cuando tengas señal.',
      camera:
        'Escanea desde aquí. La app Cámara abre las etiquetas en Safari, que guarda sus registros aparte.',
    },
    refusedNotice: 'El servidor rechazó un registro de {{vehicle}}. Revísalo en Combustible.',
    logout:
      'Tienes {{count, number}} registros sin enviar. Seguirán en este dispositivo hasta que vuelvas a iniciar sesión aquí.',
    logout_one:
      'Tienes {{count, number}} registro sin enviar. Seguirá en este dispositivo hasta que vuelvas a iniciar sesión aquí.',
  },
};
