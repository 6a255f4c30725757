export const access = {
  title: 'Acceso por API',
  intro:
    'Un token permite que otro programa use los datos de esta empresa. Nunca puede más que quien lo creó, y no modifica usuarios, cuentas ni la empresa.',
  reference: 'Referencia de la API',
  add: 'Nuevo token',
  name: 'Nombre',
  nameHelp: 'El programa que lo usará, como «Contabilidad».',
  level: 'Permiso',
  levels: {
    read: 'Solo lectura',
    write: 'Lectura y escritura',
  },
  levelHelp: {
    read: 'Consulta y exporta registros, reportes y fotos.',
    write: 'Además crea, modifica y elimina registros, a tu nombre.',
  },
  created: 'Creado por {{name}} el {{date}}',
  used: 'Último uso: {{date}}',
  unused: 'Sin usar',
  secret: {
    title: 'Token «{{name}}» creado',
    once: 'Cópialo ahora y guárdalo como una contraseña. No volverá a mostrarse.',
    label: 'Token',
    copy: 'Copiar',
    copied: 'Copiado',
    copyByHand: 'El navegador no permite copiar aquí. Ya está seleccionado: cópialo tú.',
    example: 'Para probarlo:',
  },
  revoke: {
    action: 'Revocar',
    title: '¿Revocar el token «{{name}}»?',
    message: 'Los programas que lo usan perderán el acceso de inmediato. No se puede deshacer.',
    done: 'Token revocado',
  },
};
