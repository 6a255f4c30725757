export const payment = {
  title: 'Pagos y facturación',
  seePlans: 'Ver planes',
  renew: 'Renovar',
  resume: 'Deshacer el cambio',
  endsOn: 'Termina el',
  choice: '{{plan}} · {{period}}',
  credit: 'Crédito por días sin usar',
  reference: 'Referencia',
  date: 'Fecha',
  receipt: {
    title: 'Recibo',
    billedTo: 'Cliente',
    covers: 'Periodo pagado',
    days: 'Del {{from}} al {{to}}',
    transaction: 'Transacción de PayPhone',
    authorization: 'Código de autorización',
    total: 'Total pagado',
    note: 'Este recibo acredita un pago. No es una factura.',
  },
  mail: {
    action: 'Abrir Tanqueo',
    footer: 'Recibes este mensaje por ser propietario de {{business}}.',
    reminder: {
      subject: 'Renueva el plan de {{business}} antes del {{date}}',
      body: 'No cobramos automáticamente. Paga el plan {{plan}} antes del {{date}}, o ese día {{business}} pasará a los límites del plan gratuito. Si pagas antes, no pierdes ningún día.',
    },
    expired: {
      subject: 'La suscripción de {{business}} venció',
      body: 'El periodo pagado terminó y {{business}} tiene ahora los límites del plan gratuito. No se eliminó nada y se puede seguir registrando combustible. Renueva cuando quieras.',
    },
    unresolved: {
      subject: 'Un pago de {{business}} necesita tu atención',
    },
  },
  notice: {
    manual:
      'No cobramos automáticamente: renueva antes del {{date}}. Te lo recordaremos por correo {{days}} días antes.',
    expired: 'El periodo pagado terminó, así que rigen los límites del plan gratuito. No se eliminó nada.',
    cancelled: 'Cancelaste la suscripción. El {{date}} pasas al plan {{choice}}.',
    unpaid: 'El {{date}} pasas a {{choice}}. Renueva antes de ese día para pagarlo.',
    paid: 'El {{date}} pasas a {{choice}}, que ya está pagado.',
  },
  change: {
    renewTitle: '¿Renovar con el plan {{plan}}?',
    resumeTitle: '¿Seguir con el plan {{plan}}?',
    purchase: 'El plan se aplica en cuanto se confirme el pago.',
    upgrade: 'El plan se aplica en cuanto se confirme el pago, y descontamos los días que no has usado.',
    surplus: 'El plan se aplica de inmediato. Tus días sin usar lo cubren, y lo que sobra alarga el periodo.',
    renewal: 'El nuevo periodo empieza el {{date}}, así que no pierdes ningún día.',
    downgrade:
      'Hoy no pagas nada. Conservas tu plan hasta el {{date}}; renueva antes de ese día, por {{price}}, para seguir con {{plan}}.',
    cancellation:
      'No pagas nada más. Conservas tu plan hasta el {{date}}; los días restantes no se reembolsan.',
    resumption: 'Se anula el cambio programado. Hoy no pagas nada.',
    dueNow: 'A pagar hoy',
    method: 'Forma de pago',
    methods: { card: 'Tarjeta', app: 'App de PayPhone' },
    pay: 'Pagar con PayPhone',
  },
  return: {
    verifying: 'Verificando tu pago…',
    paid: 'Recibimos tu pago de {{amount}} por {{choice}}. ¡Gracias!',
    cancelled: 'Cancelaste el pago. No se cobró nada y tu plan sigue igual.',
    failed: 'PayPhone no pudo completar el pago. Tu plan sigue igual; puedes intentarlo de nuevo.',
  },
  history: {
    title: 'Historial de pagos',
    empty: 'Aún no hay pagos. Cuando pagues un plan, su recibo estará aquí.',
    check: 'Comprobar',
  },
  statuses: {
    open: 'Sin completar',
    cancelled: 'Cancelado',
    confirming: 'Confirmando',
    paid: 'Pagado',
    refused: 'Rechazado',
    unresolved: 'Sin resolver',
    mismatch: 'No coincide',
  },
  details: {
    title: 'Datos de facturación',
    note: 'Son los del perfil de la empresa. Cada recibo conserva los que había al pagar.',
  },
  faq: {
    when: {
      question: '¿Cuándo se aplica un cambio?',
      answer:
        'Un plan superior, o pasar a anual, se aplica al pagar, descontando los días sin usar. Un plan inferior, pasar a mensual o cancelar se aplica al terminar el periodo pagado.',
    },
    renewal: {
      question: '¿Se renueva solo?',
      answer:
        'No. Te escribimos {{days}} días antes y tú pagas cada periodo. Si no lo haces, rigen los límites del plan gratuito hasta que renueves.',
    },
    card: {
      question: '¿Cómo se paga?',
      answer:
        'Con tarjeta y en dólares, en la página de PayPhone. No guardamos los datos de tu tarjeta. Cada pago tiene su recibo en PDF.',
    },
  },
};
