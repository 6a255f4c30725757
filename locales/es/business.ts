export const business = {
  configuration: 'Configuración de la empresa',
  selection: {
    title: 'Tus empresas',
    intro: 'Elige en cuál quieres trabajar.',
    none: 'Aún no tienes una empresa',
  },
  invitation: {
    title: 'Invitación de {{name}}',
    detail: '{{inviter}} te invita con el rol de {{role}}.',
    accept: 'Aceptar',
    decline: 'Rechazar',
    accepted: 'Ya perteneces a {{name}}',
    declined: 'Invitación rechazada',
  },
  steps: {
    identity: {
      title: 'Identidad',
      intro: 'Así aparecerá tu empresa en la aplicación y en los reportes.',
    },
    contact: {
      title: 'Contacto',
      intro: 'Dónde y cómo encontrar a tu empresa.',
    },
    settings: {
      title: 'Unidades y región',
      intro: 'Revisa las unidades y la moneda: quedan fijas al crear el primer vehículo.',
    },
  },
  ownUnits: 'Las unidades de la empresa ({{unit}})',
  co2Help: 'Consúltalo con tu proveedor eléctrico. Sin él, la electricidad queda fuera del CO₂.',
  rules: {
    title: 'Reglas de revisión',
    intro: 'Horario de trabajo, y qué alertas se usan',
    hoursHelp:
      'Se marcan las cargas y los cargos fuera de estos días y horas. Si no eliges días, valen todos; sin horas, el día entero. Un turno puede terminar al día siguiente.',
    flagsHelp: 'Desactiva las que no le sirvan a tu empresa. Los registros guardados se revisan de nuevo.',
  },
  wizard: {
    finish: 'Finalizar',
    failed: 'Error al crear la empresa. Inténtalo más tarde.',
    cancelTitle: '¿Cancelar el registro?',
    cancelMessage: 'La empresa no se creará y se perderá lo que escribiste.',
    cancelConfirm: 'Cancelar registro',
  },
  plan: {
    title: 'Suscripción',
    change: 'Cambiar de plan',
    unlimited: 'Sin límite',
    upTo: 'Hasta {{limit, number}}',
  },
  danger: {
    title: 'Zona de peligro',
    intro: 'Solo tú, como propietario, puedes traspasar o eliminar esta empresa.',
  },
  handover: {
    action: 'Traspasar empresa',
    instead: 'Mejor traspasarla',
    message:
      'Otro administrador pasará a ser el propietario y gestionará el plan. Tú seguirás como administrador.',
    newOwner: 'Nuevo propietario',
    nobody: 'No hay otro administrador. Primero dale ese rol a alguien en Usuarios.',
    confirm: 'Traspasar',
    done: 'Empresa traspasada',
  },
  deletion: {
    action: 'Eliminar empresa',
    title: '¿Eliminar esta empresa?',
    message: 'No se puede deshacer. Las cuentas creadas dentro de la empresa también se eliminan.',
    goes: 'Se elimina {{name}}, con:',
    photos: 'Fotos',
    receipts: 'Recibos de pago',
    paidTime:
      'Se pierden {{count, number}} días ya pagados del plan {{plan}}, hasta el {{date}}. No se reembolsan.',
    paidTime_one: 'Se pierde 1 día ya pagado del plan {{plan}}, el {{date}}. No se reembolsa.',
  },
};
