export const shell = {
  menu: 'Menú principal',
  openMenu: 'Abrir el menú',
  closeMenu: 'Cerrar el menú',
  skipToContent: 'Saltar al contenido',
  scrollToTop: 'Volver arriba',
  changeBusiness: 'Cambiar de empresa',
  offline: 'Sin conexión',
  needsConnection:
    'Esta página necesita conexión y se abrirá cuando vuelva. Tu sesión sigue abierta y puedes seguir registrando combustible.',
  unknownError: 'Error desconocido',
  businessGone: 'Ya no tienes acceso a {{name}}.',
  foreignLink: 'Ese enlace es de una empresa a la que no perteneces.',
  logout: {
    action: 'Cerrar sesión',
    title: '¿Cerrar sesión?',
    message: 'Se cerrará en todas las pestañas de este navegador.',
    failed: 'Algo salió mal. Tu sesión sigue abierta; inténtalo de nuevo.',
  },
  load: {
    title: 'No se pudo cargar esta pantalla',
    failed: 'Se cortó la conexión. Recarga la página.',
    missing: 'Falta un archivo de esta pantalla, quizá porque hay una versión nueva. Recarga la página.',
    timedOut: 'La descarga tardó demasiado. Verifica tu conexión y recarga la página.',
  },
  upgrade: {
    title: 'Mejora tu plan',
    owner: 'Con un plan mayor puedes continuar de inmediato.',
    member: 'Pide al propietario de la empresa que cambie de plan.',
    seePlans: 'Ver planes',
  },
  picker: {
    clearText: 'Limpiar',
    closeText: 'Ocultar opciones',
    openText: 'Mostrar opciones',
    loadingText: 'Cargando…',
    noOptionsText: 'Sin resultados',
  },
};
