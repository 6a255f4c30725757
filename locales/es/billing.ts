export const billing = {
  title: 'Planes y suscripción',
  noCharge:
    'Este servidor no cobra. Los cambios de plan se aplican de inmediato, son gratuitos y no caducan; los precios son solo de referencia.',
  current: 'Suscripción actual',
  states: {
    active: 'Activa',
    inactive: 'Inactiva',
  },
  periods: {
    monthly: 'Mensual',
    annual: 'Anual',
  },
  per: {
    monthly: 'al mes',
    annual: 'al año',
  },
  nextBilling: 'Próximo cobro',
  never: 'Ninguno',
  usage: '{{used, number}} de {{limit, number}}',
  usageUnlimited: '{{used, number}}, sin límite',
  overLimit: 'Sobre el límite',
  plans: 'Planes',
  annualSaving: 'Un año cuesta {{months}} meses.',
  features: {
    history: 'Historial de consumo',
    reports: 'Reportes',
  },
  isCurrent: 'Tu plan actual',
  choose: 'Elegir {{plan}}',
  switchTo: {
    monthly: 'Pasar a mensual',
    annual: 'Pasar a anual',
  },
  cancel: 'Cancelar suscripción',
  change: {
    title: '¿Cambiar al plan {{plan}}?',
    cancelTitle: '¿Cancelar la suscripción y pasar al plan {{plan}}?',
    message: 'El cambio se aplica de inmediato y sin cargo.',
    over: '{{entity}}: tienes {{used, number}} y el plan admite {{limit, number}}.',
    loses: '{{feature}}: este plan no lo incluye.',
    keep: 'Mantener mi plan',
    confirm: 'Cambiar de plan',
    done: 'Plan actualizado',
  },
  faq: {
    title: 'Preguntas frecuentes',
    change: {
      question: '¿Puedo cambiar o cancelar mi plan?',
      answer: 'Sí, cuando quieras. Al cancelar, la empresa pasa al plan gratuito y conserva todos sus datos.',
    },
    over: {
      question: '¿Qué pasa si supero un límite?',
      answer:
        'No se elimina nada y se sigue registrando combustible. Solo no podrás agregar más de lo que supera el límite.',
    },
    count: {
      question: '¿Qué cuenta para los límites?',
      answer:
        'Los usuarios, vehículos y flotas de esta empresa, incluido el propietario. Lo archivado no cuenta, y cada empresa tiene su propio plan.',
    },
  },
};
