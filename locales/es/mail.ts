export const mail = {
  greeting: 'Hola, {{name}}:',
  reset: {
    subject: 'Restablece tu contraseña de Tanqueo',
    changed: 'El correo de esta cuenta cambió y no lo has confirmado. Su nombre de usuario es {{username}}.',
    body: 'Abre este enlace para elegir una nueva contraseña. Sirve una sola vez y caduca en una hora.',
    action: 'Elegir contraseña',
    footer: 'Si no lo pediste, ignora este mensaje: tu contraseña sigue igual.',
  },
  verify: {
    subject: 'Verifica tu correo en Tanqueo',
    body: 'Abre este enlace para comprobar que {{email}} es tuyo. Sirve durante 7 días.',
    action: 'Verificar mi correo',
    footer: 'Si no creaste una cuenta, ignora este mensaje.',
  },
  confirm: {
    subject: 'El correo de tu cuenta de Tanqueo cambió',
    body: 'El correo de tu cuenta se cambió a {{email}} sin tu contraseña. Si fuiste tú, confírmalo en un plazo de 7 días. Hasta entonces, los enlaces para restablecer tu contraseña siguen llegando aquí.',
    action: 'Confirmar el cambio',
    footer:
      'Si no fuiste tú, no lo confirmes. Inicia sesión como {{username}}, cambia tu contraseña y vuelve a poner tu correo.',
  },
  invitation: {
    subject: 'Te invitaron a {{business}} en Tanqueo',
    body: '{{inviter}} te invitó a unirte a {{business}}. Inicia sesión para aceptar o rechazar la invitación.',
    action: 'Ver la invitación',
    footer: 'Nada cambia hasta que aceptes.',
  },
};
