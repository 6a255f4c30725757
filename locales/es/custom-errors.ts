export const customErrors = {
  invalidKey:
    'La clave debe empezar por una letra, y tener solo letras sin tilde, cifras, _ y -. No puede ser una palabra reservada, ni terminar como un filtro (_ne, _null…).',
  repeatedOption: 'La opción «{{text}}» está repetida.',
  tooManyCustomFields:
    '{{entity}} admite hasta {{max, number}} campos personalizados. Archiva alguno primero.',
  customInUse:
    '«{{name}}» puede tener valores guardados, así que su clave, su tipo y su lugar no pueden cambiar. Crea un campo con otra clave.',
};
