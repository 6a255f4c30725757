export const mail = {
  greeting: 'Hola, {{name}}:',
  reset: {
    subject: 'Restablece tu contraseña de Tanqueo',
    body: 'Abre este enlace para elegir una nueva contraseña. Sirve una sola vez y caduca en una hora.',
    action: 'Elegir contraseña',
    footer: 'Si no lo pediste, ignora este mensaje: tu contraseña sigue igual.',
  },
  invitation: {
    subject: 'Te invitaron a {{business}} en Tanqueo',
    body: '{{inviter}} te invitó a unirte a {{business}}. Inicia sesión para aceptar o rechazar la invitación.',
    action: 'Ver la invitación',
    footer: 'Nada cambia hasta que aceptes.',
  },
};
