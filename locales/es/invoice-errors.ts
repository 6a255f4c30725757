export const invoiceErrors = {
  brokenXml: 'El XML está incompleto o dañado. Descarga de nuevo la factura.',
  notAnInvoice:
    'El archivo no es una factura ni una nota de crédito electrónica de Ecuador (SRI) o Italia (FatturaPA).',
  xmlHasDoctype: 'El XML declara un DTD o entidades, cosa que ninguna factura hace. No se lee.',
  signedInvoice:
    'Es un sobre firmado (.p7m). Extrae su XML con tu programa de firma, como ArubaSign o GoSign, y envía ese archivo.',
  invoiceLacks: 'A la factura le falta “{{element}}”.',
  invoiceBadValue: 'El “{{element}}” de la factura no es válido: {{value}}.',
  wrongCheckDigit:
    'La clave de acceso {{key}} tiene un dígito verificador incorrecto. Descarga de nuevo la factura del SRI.',
  invoiceNotAuthorised: 'El SRI no ha autorizado esta factura: su estado es “{{state}}”.',
  invoiceTotalDiffers:
    'Sus líneas suman {{lines, number}} y su total es {{total, number}}. La diferencia se reparte en lo facturado.',
  testInvoice: 'Se emitió en el ambiente de pruebas del SRI y no tiene validez tributaria.',
  otherBuyer: 'Está emitida a {{buyer}}, y la identificación fiscal de tu empresa es {{taxId}}.',
  invoiceTooLarge: 'El archivo supera los {{max}} MB, más que cualquier factura.',
  besideInvoice: 'Acompaña a una factura y no se lee. Solo se lee el XML.',
  oneTableAtATime: 'Un estado de cuenta se importa solo, no en un zip ni con otros archivos.',
  damagedZip: 'El zip está dañado, incompleto o tiene contraseña. Créalo de nuevo sin ella.',
  zipTooLarge: 'El zip se expande mucho más de lo que podemos leer. Divídelo en varios.',
  tooManyFiles: 'Hay más de {{max, number}} archivos. Envíalos en varias tandas.',
  noInvoices: 'No hay ninguna factura entre estos archivos.',
  filesHaveErrors:
    'No se importó nada. Facturas con errores: {{rejected, number}}; la primera es “{{file}}”. Reemplázalas u omítelas.',
  chargeWaits:
    '“{{value}}” no identifica a un vehículo. El cargo se guarda y espera a que alguien indique su vehículo.',
  mergedDiffers:
    'Un estado de cuenta y una factura dan cifras distintas para el número {{number}}. Quedan como un solo cargo, con las del estado de cuenta.',
  billPayment: 'Es el pago de un estado de cuenta anterior, no un cargo ni un reembolso.',
  billedOtherwise:
    'Este cargo ya existe, facturado por {{billed, number}}, y se queda así. Si este archivo es el correcto, corrige el cargo.',
  cardRoundedAway:
    'Una hoja de cálculo redondeó el número de esta tarjeta. El cargo se guarda sin tarjeta; el archivo original del proveedor la tiene.',
  unreadDiscount:
    '“{{column}}” no se resta de lo facturado. Si el total aún no lo incluye, elige la columna con lo que se debe.',
  mostlyRefunds:
    'Casi todos los importes son negativos y se leen como reembolsos. Si son compras, cambia antes su signo en el archivo.',
};
