export const payment = {
  period: {
    monthly: 'Mensual',
    annual: 'Anual',
  },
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
      body: 'No cobramos automáticamente. Paga el plan {{plan}} antes del {{date}}, o ese día {{business}} pasará a los límites del plan gratis. Si pagas antes, no pierdes ningún día.',
    },
    expired: {
      subject: 'La suscripción de {{business}} venció',
      body: 'El periodo pagado terminó y {{business}} tiene ahora los límites del plan gratis. No se borró nada y se puede seguir registrando combustible. Renueva cuando quieras.',
    },
    unresolved: {
      subject: 'Un pago de {{business}} necesita tu atención',
    },
  },
};
