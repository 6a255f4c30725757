/** What the shell says about other pages, on any page: their names, their counts and their notices. */
export const menu = {
  pages: {
    billing: 'Planes y suscripción',
    payment: 'Pagos y facturación',
    review: 'Revisión',
    closing: 'Cierre de mes',
    dashboard: 'Inicio',
    importing: 'Importar',
    labels: 'Etiquetas QR',
    profile: 'Perfil',
    reports: 'Reportes',
  },
  waiting: '{{count, number}} registros por revisar',
  waiting_one: '1 registro por revisar',
  flagged: 'Hay un nuevo registro por revisar: {{vehicle}}',
  notices: 'Avisos',
  unreadNotices: 'Avisos: {{total, number}} sin leer',
  invited: 'Tienes una invitación en «Cambiar de empresa».',
  statements: 'Estados de cuenta',
  toSettle: '{{count, number}} cargos por resolver',
  toSettle_one: '1 cargo por resolver',
};
