export const customErrors = {
  invalidKey:
    'La chiave inizia con una lettera e contiene solo lettere senza accento, cifre, _ e -. Non può essere una parola riservata, né finire come un filtro (_ne, _null…).',
  repeatedOption: 'L’opzione «{{text}}» è ripetuta.',
  tooManyCustomFields: '{{entity}}: al massimo {{max, number}} campi personalizzati. Prima archiviane uno.',
  customInUse:
    '«{{name}}» può avere dei valori salvati, quindi chiave, tipo e collocazione non possono cambiare. Crea un campo con un’altra chiave.',
};
