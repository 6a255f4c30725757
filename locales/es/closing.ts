export const closing = {
  title: 'Cierre de mes',
  subtitle: 'Un mes cerrado conserva sus cifras, para la contabilidad.',
  month: 'Mes',
  status: {
    open: 'Abierto',
    closed: 'Cerrado',
  },
  closedBy: 'Cerrado por {{name}} el {{date}}',
  reopenedBy: 'Reabierto por {{name}} el {{date}}: {{reason}}',
  close: {
    action: 'Cerrar {{month}}',
    title: '¿Cerrar {{month}}?',
    message:
      'Se guarda su total de {{total}}. Hasta que se reabra, sus registros no se podrán corregir ni anular, ni se podrán importar otros en él.',
    stillOpen: 'Quedan {{count, number}} pendientes.',
    stillOpen_one: 'Queda {{count, number}} pendiente.',
    confirm: 'Cerrar el mes',
    done: 'El mes quedó cerrado',
  },
  reopen: {
    action: 'Reabrir',
    title: '¿Reabrir {{month}}?',
    message:
      'Sus cifras podrán cambiar e incluirán lo que llegó después del cierre. Los archivos que ya entregaste podrían dejar de coincidir.',
    reason: 'Motivo',
    done: 'El mes está abierto de nuevo',
  },
  open: {
    title: 'Pendientes',
    none: 'No hay nada pendiente en este mes.',
    flagged: 'Registros con alerta',
    differs: 'Facturado distinto de lo registrado',
    unlogged: 'Facturado y sin registro',
  },
  late: {
    title: 'Llegó después del cierre',
    note: 'No están en las cifras cerradas. Para incluirlos, reabre el mes y ciérralo otra vez.',
    logs: 'Registros: {{count, number}}, por {{total}}',
    charges: 'Cargos: {{count, number}}, por {{total}}',
    latest: 'Los últimos {{count}} en llegar.',
    date: 'Fecha',
    arrived: 'Llegó',
  },
  logged: 'Registrado en {{month}}',
  noLogs: 'No se registró combustible en este mes.',
  net: 'Subtotal',
  tax: 'Impuesto',
  total: 'Total',
  count: 'Cantidad',
  how: {
    net: 'El total menos el impuesto.',
    tax: 'La suma del impuesto de las facturas.',
  },
  withoutTax:
    '{{count, number}} registros, por {{total}}, no indican impuesto. Cuentan enteros en el subtotal.',
  withoutTax_one:
    '{{count, number}} registro, por {{total}}, no indica impuesto. Cuenta entero en el subtotal.',
  by: {
    byStation: 'Por gasolinera',
    byFleet: 'Por flota',
    byVehicle: 'Por vehículo',
  },
  unnamed: {
    byStation: 'Sin gasolinera',
    byFleet: 'Sin flota',
    byVehicle: 'Sin vehículo',
  },
  bill: {
    title: 'Facturado frente a registrado',
    none: 'Este mes no tiene cargos.',
    atClosing: 'Al cierre',
    now: 'Ahora',
    adjustments: 'Descuentos y ajustes',
    billed: 'Facturado',
    difference: 'Registros menos sus cargos',
    uncharged: 'Registrado con tarjeta, sin cargo',
  },
  history: 'Cierres anteriores',
  empty: {
    title: 'Aún no hay un mes que cerrar',
    message: 'Un mes con registros o cargos se puede cerrar cuando termina.',
  },
};
