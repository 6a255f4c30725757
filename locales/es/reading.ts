export const reading = {
  switchHelp:
    'El formulario se llena con las fotos del tablero y de la factura, y se marca el registro que no coincide con ellas. Las fotos se leen en el teléfono o en este servidor, y en ningún otro lugar.',
  flag: {
    mileage: 'Se ingresó una lectura de {{mileage}}, pero la foto muestra {{photoMileage}}.',
    amount: 'Se ingresó una cantidad de {{amount}}, pero la factura muestra {{photoAmount}}.',
    total: 'Se ingresó un total de {{total}}, pero la factura muestra {{photoTotal}}.',
  },
};
