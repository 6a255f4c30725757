export const billingErrors = {
  priceChanged: 'El importe cambió desde que lo viste. Revísalo y confirma de nuevo.',
  providerUnavailable:
    'PayPhone no pudo iniciar el pago. No se cobró nada y tu plan sigue igual. Inténtalo en unos minutos.',
  paymentUnknown: 'No encontramos ese pago para esta empresa. Tu plan sigue igual.',
  paymentRefused: 'El pago fue rechazado o anulado. Tu plan sigue igual; puedes intentarlo con otra tarjeta.',
  paymentPending:
    'PayPhone aún no confirma tu pago. Seguiremos consultando durante cinco minutos; no pagues de nuevo.',
  paymentUnresolved:
    'No pudimos confirmar el pago {{reference}} y tu plan sigue igual. PayPhone revierte los pagos sin confirmar. Si el cargo se mantiene, compruébalo de nuevo en el historial de pagos o da esa referencia a quien administra este servidor.',
  paymentMismatch:
    'Lo que PayPhone aprobó no coincide con el pedido {{reference}}, así que tu plan sigue igual. Da esa referencia a quien administra este servidor para pedir el reembolso.',
  photoStorageFull:
    'Las empresas del propietario ya ocupan sus {{limit, number}} MB de fotos y archivos. Pide más a quien administra este servidor.',
};
