export const profile = {
  title: 'Perfil',
  details: {
    title: 'Datos personales',
    intro: 'Así te ven en todas tus empresas.',
    saved: 'Perfil actualizado',
  },
  email: {
    password: 'Para cambiar el correo hace falta tu contraseña.',
    verify:
      'Verifica tu correo: abre el enlace que enviamos a {{email}}. Hasta entonces solo puedes enviar unas pocas invitaciones.',
    add: 'Añade un correo y verifícalo para enviar invitaciones.',
    sendAgain: 'Reenviar',
    sent: 'Enviamos un enlace nuevo a {{email}}',
    unconfirmed:
      'Tu correo se cambió sin tu contraseña, así que los enlaces para restablecerla siguen llegando a {{email}}. Escribe tu contraseña y guarda para confirmar el cambio.',
    noRecovery:
      'Tu correo se añadió sin tu contraseña, así que aún no sirve para restablecerla. Escribe tu contraseña y guarda para confirmarlo.',
  },
  preferences: {
    title: 'Preferencias',
    intro: 'Se guardan en tu cuenta. Los reportes y los correos usan este idioma.',
    theme: 'Tema',
    light: 'Claro',
    dark: 'Oscuro',
    system: 'Sistema',
  },
  password: {
    title: 'Contraseña',
    intro: 'Al cambiarla se cierran tus sesiones en otros dispositivos.',
    submit: 'Cambiar contraseña',
    saved: 'Contraseña cambiada',
  },
  memberships: {
    title: 'Empresas a las que perteneces',
    intro: 'Son de otras personas. Puedes salir de ellas cuando quieras.',
    leave: 'Salir',
    question: '¿Salir de {{name}}?',
    message:
      'Perderás el acceso. Lo que registraste se queda en la empresa, con tu nombre. Para volver necesitarás una nueva invitación.',
    left: 'Saliste de {{name}}',
  },
  deletion: {
    title: 'Eliminar cuenta',
    intro: 'Se eliminan tu cuenta y las empresas de las que eres propietario. No se puede deshacer.',
    question: '¿Eliminar tu cuenta?',
    message:
      'Perderás el acceso para siempre. Las empresas de otras personas conservarán solo tu nombre en su historial.',
    done: 'Cuenta eliminada',
  },
};
