export const users = {
  access: 'Acceso',
  permissions: 'Al registrar combustible',
  modulesHint: 'El rol decide cuáles hay. Apaga los que esta persona no deba abrir.',
  assignVehicles:
    'Un operador solo registra en los vehículos que tiene asignados. Tras guardar, asígnalos en Vehículos, en su página.',
  chooseRole: 'Elige un rol para ver sus módulos.',
  locks: {
    account: 'Solo su titular lo cambia, desde su perfil.',
    rights: 'Nadie cambia sus propios permisos.',
  },
  invitations: {
    invite: 'Invitar',
    title: 'Invitar a una cuenta existente',
    explanation: 'Para alguien que ya se registró por su cuenta. Se unirá a la empresa cuando acepte.',
    login: 'Usuario o correo',
    loginRequired: 'Escribe su nombre de usuario o su correo.',
    sent: 'Invitación enviada',
    pending: 'Invitaciones pendientes',
    withdraw: 'Retirar',
    withdrawn: 'Invitación retirada',
  },
};
