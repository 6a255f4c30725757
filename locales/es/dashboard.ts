export const dashboard = {
  title: 'Inicio',
  compared: '{{period}}, frente a {{previous}}',
  comparedInPart: '{{period}}, frente a {{previous}} (con registros desde el {{date}})',
  noData: 'Sin datos',
  how: 'Cómo se calcula: {{name}}',
  previous: 'Antes: {{value}}',
  noPrevious: 'Sin datos anteriores',
  better: 'mejor',
  worse: 'peor',
  withoutCo2: 'No incluye {{amount}} de otro combustible',
  energyWithoutCo2: 'No incluye {{amount}} de electricidad: la empresa no ha fijado su factor de CO₂',
  twoFuels: 'Dos combustibles',
  helped: 'El otro combustible ayudó en este recorrido, así que parece mejor de lo que es.',
  inverse: 'Se muestra invertido, por cada 100 km: menos es mejor.',
  mixed: {
    distance: 'Distancia u horas',
    costPerDistance: 'Gasto por distancia u hora',
    fuelBought: 'Comprado',
  },
  keyFigures: 'Cifras clave',
  moreFigures: 'Más indicadores',
  otherAssets: 'Máquinas y otros productos',
  measures: {
    cost: {
      label: 'Gasto total',
      how: 'La suma de los totales de las facturas, con impuestos. Los registros anulados no cuentan.',
    },
    economy: {
      label: 'Rendimiento',
      how: 'La distancia de todos los tramos dividida entre su combustible. Un tramo va entre dos registros en los que se conoce el nivel del tanque; se omite si falta una carga.',
    },
    costPerDistance: {
      label: 'Gasto por distancia',
      how: 'El consumo por distancia multiplicado por el precio promedio. Así no lo distorsionan la primera carga ni las que faltan.',
    },
    distance: {
      label: 'Distancia recorrida',
      how: 'La suma de los avances entre lecturas confiables del odómetro. Los saltos y las lecturas fuera de secuencia no suman.',
    },
    dailyCost: {
      label: 'Gasto diario promedio',
      how: 'El gasto total dividido entre los días transcurridos del periodo. Los días anteriores al primer registro no cuentan.',
    },
    fuelBought: {
      label: 'Combustible comprado',
      how: 'La suma de las cantidades de todas las cargas.',
    },
    fuelUsed: {
      label: 'Combustible usado',
      how: 'Lo comprado en cada tramo, ajustado por el cambio de nivel del tanque. Un tramo cuenta el día en que termina.',
    },
    refills: {
      label: 'Cargas',
      how: 'El número de cargas, completas o parciales.',
    },
    costPerVolume: {
      label: 'Precio promedio',
      how: 'El gasto total dividido entre el combustible comprado.',
    },
    volumePerDistance: {
      label: 'Consumo por distancia',
      how: 'El combustible de los tramos dividido entre su distancia: el inverso del rendimiento.',
    },
    costEfficiency: {
      label: 'Eficiencia del gasto',
      how: 'La distancia que rinde cada unidad de dinero: el inverso del gasto por distancia.',
    },
    efficiency: {
      label: 'Eficiencia',
      how: 'El combustible esperado como porcentaje del usado. Lo esperado sale de los 20 tramos anteriores de cada vehículo, y hacen falta 3. Más de 100 % es mejor que lo habitual.',
    },
    savings: {
      label: 'Ahorro',
      how: 'El combustible esperado menos el usado, al precio promedio. Es negativo si se usó más de lo esperado.',
    },
    hours: {
      label: 'Horas de trabajo',
      how: 'La suma de los avances entre lecturas confiables, en las máquinas con horómetro.',
    },
    volumePerHour: {
      label: 'Consumo por hora',
      how: 'El combustible líquido de los tramos dividido entre sus horas, en las máquinas con horómetro.',
    },
    costPerHour: {
      label: 'Gasto por hora',
      how: 'Lo que usan en una hora las máquinas con horómetro, a su precio promedio.',
    },
    energyBought: {
      label: 'Electricidad comprada',
      how: 'La suma de los kWh de todas las recargas. Nunca se suma al combustible.',
    },
    energyEconomy: {
      label: 'Rendimiento eléctrico',
      how: 'La distancia de los tramos de los vehículos eléctricos frente a sus kWh. No incluye los híbridos enchufables.',
    },
    massBought: {
      label: 'Gas natural comprado',
      how: 'La suma de los kilos de todas las cargas de gas natural comprimido.',
    },
    massEconomy: {
      label: 'Rendimiento a gas',
      how: 'La distancia de los tramos a gas natural frente a sus kilos. No incluye los vehículos con dos combustibles.',
    },
    additiveBought: {
      label: 'AdBlue comprado',
      how: 'La suma de todo el AdBlue. Cuenta en el gasto, pero no es una carga ni entra en el rendimiento.',
    },
    fuelLost: {
      label: 'Combustible perdido',
      how: 'El combustible líquido que se confirmó como perdido en la revisión. Sigue en lo comprado y sale del rendimiento.',
    },
    lossCost: {
      label: 'Costo de las pérdidas',
      how: 'Lo pagado por todo lo que se confirmó como perdido. Es parte del gasto total.',
    },
    co2Kg: {
      label: 'Huella de carbono',
      how: 'El combustible comprado por el factor de CO₂ de su tipo, basado en los de la EPA de EE. UU. El combustible de otro tipo no se incluye.',
    },
    vehicles: {
      label: 'Vehículos',
      how: 'Los vehículos que tuvo la selección durante el periodo, tengan o no registros. No cuentan los agregados después ni los archivados antes.',
    },
    logs: {
      label: 'Registros',
      how: 'Las cargas y los consumos que no están anulados.',
    },
  },
  charts: {
    daily: 'Gasto diario',
    monthly: 'Gasto mensual',
    byFuelType: 'Gasto por combustible',
    asTable: 'Ver como tabla: {{name}}',
    summary: '{{name}}. El valor más alto es {{value}}: {{label}}.',
    day: 'Día',
    month: 'Mes',
    average: 'Promedio: {{value}}',
    noFills: 'No hay cargas en este periodo.',
    lastDays: 'Los últimos {{count}} días del periodo',
  },
  perHour: {
    title: 'Consumo por hora en el tiempo',
  },
  vehicles: {
    title: 'Por vehículo',
    all: 'Ver los {{count, number}}',
    fewer: 'Ver menos',
  },
  rankings: {
    title: 'Clasificaciones',
    mostEconomical: 'Vehículos más eficientes',
    leastEconomical: 'Vehículos menos eficientes',
    mostCostEffective: 'Más económicos',
    leastCostEffective: 'Menos económicos',
    highestFuelUsed: 'Mayor consumo',
    mostEconomicalElectric: 'Eléctricos más eficientes',
    mostEconomicalGas: 'Más eficientes a gas',
    highestVolumePerHour: 'Mayor consumo por hora',
    highestCostPerHour: 'Mayor gasto por hora',
    highestCost: 'Mayor gasto',
    mostEfficientEmployees: 'Empleados más eficientes',
    mostEfficientTireBrands: 'Mejores marcas de llantas',
    needsStretches: 'Hacen falta {{count}} tramos en el periodo para entrar.',
    needsTires: 'Hacen falta {{count}} tramos en el periodo con llantas registradas.',
    employees: 'Cuentan los tramos que terminan en un registro de la persona.',
    tires: 'Cuentan los tramos recorridos con llantas de la marca puestas.',
  },
  empty: {
    title: 'No hay registros en este periodo',
    latest: 'El registro más reciente es del {{date}}.',
    never: 'Aún no se ha registrado combustible aquí.',
    show: 'Ver {{period}}',
  },
  start: {
    title: 'Primeros pasos',
    message:
      'Solo hace falta un vehículo para empezar. Con dos tanques llenos ya verás aquí su rendimiento y lo que gastas.',
    done: 'Hecho',
    hide: 'Ocultar',
    usage: '{{used, number}} de {{limit, number}} · {{plan}}',
    needsPlan: 'Necesita un plan superior',
    team: {
      title: 'Agrega a tu equipo',
      text: 'Los operadores registran desde su teléfono y los supervisores revisan.',
    },
    fleets: {
      title: 'Crea tus flotas',
      text: 'Cada supervisor ve y revisa los vehículos de sus flotas.',
    },
    vehicles: {
      title: 'Agrega tus vehículos',
      text: 'Con su flota y sus operadores. Si son muchos, impórtalos desde una hoja.',
    },
    logs: {
      title: 'Trae tu historial, o registra una carga',
      text: 'Sirve una hoja de cálculo, el archivo de otra aplicación o el de una tarjeta de combustible.',
    },
    labels: {
      title: 'Imprime las etiquetas',
      text: 'Pega una en cada vehículo: el operador la escanea y empieza a registrar.',
    },
    unassigned: 'Aquí verás las cifras de tus flotas cuando un administrador te asigne una con vehículos.',
  },
};
