export const billingErrors = {
  priceChanged: 'The amount has changed since you saw it. Check it and confirm again.',
  providerUnavailable:
    'PayPhone could not start the payment. Nothing was charged and your plan is unchanged. Try again in a few minutes.',
  paymentUnknown: 'We found no such payment for this business. Your plan is unchanged.',
  paymentRefused: 'The payment was declined or voided. Your plan is unchanged; you can try another card.',
  paymentPending:
    'PayPhone has not confirmed your payment yet. We keep asking for five minutes; do not pay again.',
  paymentUnresolved:
    'We could not confirm payment {{reference}}, and your plan is unchanged. PayPhone reverses unconfirmed payments. If the charge stays, check it again in the payment history, or give that reference to whoever runs this server.',
  paymentMismatch:
    'What PayPhone approved does not match order {{reference}}, so your plan is unchanged. Give that reference to whoever runs this server to ask for a refund.',
  photoStorageFull:
    'The owner’s businesses have used their {{limit, number}} MB for photos and files. Ask whoever runs this server for more.',
};
