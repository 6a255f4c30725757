export const billingErrors = {};
