export const invoiceErrors = {
  brokenXml: 'The XML is cut off or damaged. Download the invoice again.',
  notAnInvoice: 'The file is not an electronic invoice or credit note of Ecuador (SRI) or Italy (FatturaPA).',
  xmlHasDoctype: 'The XML declares a DTD or entities, which no invoice does. It is not read.',
  signedInvoice:
    'This is a signed envelope (.p7m). Extract its XML with your signing program, such as ArubaSign or GoSign, and send that.',
  invoiceLacks: 'The invoice has no “{{element}}”.',
  invoiceBadValue: 'The invoice’s “{{element}}” is not valid: {{value}}.',
  wrongCheckDigit: 'The access key {{key}} has a wrong check digit. Download the invoice again from the SRI.',
  invoiceNotAuthorised: 'The SRI has not authorised this invoice: its state is “{{state}}”.',
  invoiceTotalDiffers:
    'Its lines add up to {{lines, number}}, and it asks for {{total, number}}. The difference is spread over what is billed.',
  testInvoice: 'It was issued in the SRI’s test environment, and has no tax validity.',
  otherBuyer: 'It is made out to {{buyer}}, and your business’s tax id is {{taxId}}.',
  invoiceTooLarge: 'The file is over {{max}} MB, which no invoice is.',
  besideInvoice: 'It comes with an invoice, and is not read. Only the XML is.',
  oneTableAtATime: 'A statement is imported by itself, and not in a zip or with other files.',
  damagedZip: 'The zip is damaged, incomplete or has a password. Make it again without one.',
  zipTooLarge: 'The zip unpacks to far more than we can read. Split it into several.',
  tooManyFiles: 'There are more than {{max, number}} files. Send them in several goes.',
  noInvoices: 'There is no invoice among these files.',
  filesHaveErrors:
    'Nothing was imported. Invoices with errors: {{rejected, number}}; the first is “{{file}}”. Replace them, or skip them.',
  chargeWaits:
    'No single vehicle goes by “{{value}}”. The charge is kept, and waits for someone to name its vehicle.',
  mergedDiffers:
    'A statement and an invoice give different figures for number {{number}}. They become one charge, with the statement’s.',
  billPayment: 'A payment of an earlier bill, which is neither a charge nor a refund.',
  billedOtherwise:
    'This charge is already here, billed at {{billed, number}}, and stays so. If this file is right, correct the charge.',
  cardRoundedAway:
    'A spreadsheet has rounded this card’s number away. The charge is kept without its card; the provider’s own file has it.',
  unreadDiscount:
    '“{{column}}” is not taken off what is billed. If the total does not include it yet, choose the column that has what is owed.',
  mostlyRefunds:
    'Nearly every amount is negative, and so is read as a refund. If they are purchases, change their sign in the file first.',
};
