export const webhooks = {
  intro: 'Un webhook avisa a otro sistema en cuanto algo se registra, cambia o se marca.',
  manage: 'Administrar webhooks',
  eventsHelp: 'Una importación llega como un solo evento, no uno por fila.',
  types: {
    created: 'Al crear',
    updated: 'Al cambiar',
    deleted: 'Al eliminar',
    flagged: 'Al marcar',
  },
  test: 'Enviar una prueba',
  deliveries: 'Entregas',
  none: 'Nada enviado en los últimos 30 días. Envía una prueba para comprobar la dirección.',
  onlyFailed: 'Solo las fallidas',
  noneFailed: 'Ninguna entrega ha fallado.',
  resend: 'Reenviar',
  body: 'Ver lo enviado',
  attempts: '{{count, number}} intentos',
  attempts_one: '1 intento',
  states: {
    pending: 'En espera',
    delivered: 'Entregada',
    failed: 'Fallida',
  },
  faults: {
    refused: 'El receptor respondió con el estado {{status}}.',
    redirected: 'El receptor redirigió a otra dirección, y eso no se sigue. Indica la dirección final.',
    privateAddress: 'La dirección está en una red privada, a la que este servidor no envía.',
    timeout: 'El receptor no respondió en 10 segundos.',
    unreachable: 'No se pudo conectar. Revisa la dirección y su certificado.',
  },
  secret: {
    title: 'Secreto del webhook',
    use: 'El receptor lo usa para comprobar que cada mensaje viene de aquí. La firma sigue Standard Webhooks.',
    renew: 'Cambiar el secreto',
    renewMessage:
      'Desde ahora los mensajes se firman con uno nuevo. El receptor los rechazará hasta que lo tenga.',
  },
};
