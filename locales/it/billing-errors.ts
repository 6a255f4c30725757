export const billingErrors = {
  priceChanged: 'L’importo è cambiato da quando l’hai visto. Controllalo e conferma di nuovo.',
  providerUnavailable:
    'PayPhone non ha potuto avviare il pagamento. Non è stato addebitato nulla e il piano resta invariato. Riprova tra qualche minuto.',
  paymentUnknown: 'Non abbiamo trovato questo pagamento per questa azienda. Il piano resta invariato.',
  paymentRefused:
    'Il pagamento è stato rifiutato o annullato. Il piano resta invariato; puoi provare con un’altra carta.',
  paymentPending:
    'PayPhone non ha ancora confermato il pagamento. Continuiamo a chiedere per cinque minuti; non pagare di nuovo.',
  paymentUnresolved:
    'Non abbiamo potuto confermare il pagamento {{reference}} e il piano resta invariato. PayPhone storna i pagamenti non confermati. Se l’addebito rimane, ricontrollalo nello storico dei pagamenti o comunica il riferimento a chi gestisce questo server.',
  paymentMismatch:
    'Ciò che PayPhone ha approvato non corrisponde all’ordine {{reference}}, quindi il piano resta invariato. Comunica il riferimento a chi gestisce questo server per chiedere il rimborso.',
  photoStorageFull:
    'Le aziende del proprietario hanno esaurito i {{limit, number}} MB per foto e file. Chiedi più spazio a chi gestisce questo server.',
};
