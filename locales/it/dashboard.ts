export const dashboard = {
  title: 'Home',
  compared: '{{period}}, rispetto a {{previous}}',
  comparedInPart: '{{period}}, rispetto a {{previous}} (con registrazioni dal {{date}})',
  noData: 'Nessun dato',
  how: 'Come si calcola: {{name}}',
  previous: 'Prima: {{value}}',
  noPrevious: 'Nessun dato precedente',
  better: 'meglio',
  worse: 'peggio',
  withoutCo2: 'Esclusi {{amount}} di altro carburante',
  energyWithoutCo2: 'Esclusi {{amount}} di elettricità: l’azienda non ha impostato il suo fattore di CO₂',
  twoFuels: 'Due carburanti',
  helped: 'L’altro carburante ha contribuito su questa strada, quindi sembra migliore di quanto sia.',
  inverse: 'È mostrata all’inverso, per 100 km: più bassa è meglio.',
  mixed: {
    distance: 'Distanza o ore',
    costPerDistance: 'Spesa per distanza o ora',
    fuelBought: 'Acquistato',
  },
  keyFigures: 'Cifre chiave',
  moreFigures: 'Altri indicatori',
  otherAssets: 'Macchine e altri prodotti',
  measures: {
    cost: {
      label: 'Spesa totale',
      how: 'La somma dei totali degli scontrini, imposte incluse. Le registrazioni annullate non contano.',
    },
    economy: {
      label: 'Resa',
      how: 'La distanza di tutte le tratte divisa per il loro carburante. Una tratta va tra due registrazioni in cui il livello del serbatoio è noto; è esclusa se manca un rifornimento.',
    },
    costPerDistance: {
      label: 'Spesa per distanza',
      how: 'Il consumo per distanza moltiplicato per il prezzo medio, così il primo rifornimento e quelli mancanti non la falsano.',
    },
    distance: {
      label: 'Distanza percorsa',
      how: 'La somma degli aumenti tra letture attendibili del contachilometri. Salti e letture fuori sequenza non contano.',
    },
    dailyCost: {
      label: 'Spesa media giornaliera',
      how: 'La spesa totale divisa per i giorni trascorsi del periodo. I giorni precedenti alla prima registrazione non contano.',
    },
    fuelBought: {
      label: 'Carburante acquistato',
      how: 'La somma delle quantità di tutti i rifornimenti.',
    },
    fuelUsed: {
      label: 'Carburante usato',
      how: 'Quanto acquistato in ogni tratta, corretto per la variazione di livello del serbatoio. Una tratta conta nel giorno in cui finisce.',
    },
    refills: {
      label: 'Rifornimenti',
      how: 'Il numero di rifornimenti, pieni o parziali.',
    },
    costPerVolume: {
      label: 'Prezzo medio',
      how: 'La spesa totale divisa per il carburante acquistato.',
    },
    volumePerDistance: {
      label: 'Consumo per distanza',
      how: 'Il carburante delle tratte diviso per la loro distanza: l’inverso della resa.',
    },
    costEfficiency: {
      label: 'Efficienza della spesa',
      how: 'Quanta strada si fa con ogni unità di denaro: l’inverso della spesa per distanza.',
    },
    efficiency: {
      label: 'Efficienza',
      how: 'Il carburante previsto in percentuale di quello usato. La previsione viene dalle 20 tratte precedenti di ogni veicolo, e ne servono 3. Oltre il 100% è meglio del solito.',
    },
    savings: {
      label: 'Risparmio',
      how: 'Il carburante previsto meno quello usato, al prezzo medio. È negativo se ne è stato usato più del previsto.',
    },
    hours: {
      label: 'Ore di lavoro',
      how: 'La somma degli aumenti tra letture attendibili, sulle macchine con contaore.',
    },
    volumePerHour: {
      label: 'Consumo orario',
      how: 'Il carburante liquido delle tratte diviso per le loro ore, sulle macchine con contaore.',
    },
    costPerHour: {
      label: 'Spesa oraria',
      how: 'Quanto usano in un’ora le macchine con contaore, al loro prezzo medio.',
    },
    energyBought: {
      label: 'Elettricità acquistata',
      how: 'La somma dei kWh di tutte le ricariche. Non si somma mai al carburante.',
    },
    energyEconomy: {
      label: 'Resa elettrica',
      how: 'La distanza delle tratte dei veicoli elettrici rispetto ai loro kWh. Gli ibridi plug-in sono esclusi.',
    },
    massBought: {
      label: 'Metano acquistato',
      how: 'La somma dei chili di tutti i rifornimenti di metano.',
    },
    massEconomy: {
      label: 'Resa a metano',
      how: 'La distanza delle tratte a metano rispetto ai loro chili. I veicoli con due carburanti sono esclusi.',
    },
    additiveBought: {
      label: 'AdBlue acquistato',
      how: 'La somma di tutto l’AdBlue. Conta nella spesa, ma non è un rifornimento e non entra nella resa.',
    },
    fuelLost: {
      label: 'Carburante perso',
      how: 'Il carburante liquido confermato come perso in verifica. Resta in quello acquistato ed esce dalla resa.',
    },
    lossCost: {
      label: 'Costo delle perdite',
      how: 'Quanto pagato per tutto ciò che è stato confermato come perso. Fa parte della spesa totale.',
    },
    co2Kg: {
      label: 'Impronta di carbonio',
      how: 'Il carburante acquistato per il fattore di CO₂ del suo tipo, basato su quelli dell’EPA statunitense. Il carburante di altro tipo è escluso.',
    },
    vehicles: {
      label: 'Veicoli',
      how: 'I veicoli presenti nella selezione durante il periodo, con o senza registrazioni. Non contano quelli aggiunti dopo o archiviati prima.',
    },
    logs: {
      label: 'Registrazioni',
      how: 'I rifornimenti e i consumi non annullati.',
    },
  },
  charts: {
    daily: 'Spesa giornaliera',
    monthly: 'Spesa mensile',
    byFuelType: 'Spesa per carburante',
    asTable: 'Mostra come tabella: {{name}}',
    summary: '{{name}}. Il valore più alto è {{value}}: {{label}}.',
    day: 'Giorno',
    month: 'Mese',
    average: 'Media: {{value}}',
    noFills: 'Nessun rifornimento in questo periodo.',
    lastDays: 'Gli ultimi {{count}} giorni del periodo',
  },
  perHour: {
    title: 'Consumo orario nel tempo',
  },
  vehicles: {
    title: 'Per veicolo',
    all: 'Mostra tutti i {{count, number}}',
    fewer: 'Mostra meno',
  },
  rankings: {
    title: 'Classifiche',
    mostEconomical: 'Veicoli più efficienti',
    leastEconomical: 'Veicoli meno efficienti',
    mostCostEffective: 'Più convenienti',
    leastCostEffective: 'Meno convenienti',
    highestFuelUsed: 'Consumo più alto',
    mostEconomicalElectric: 'Elettrici più efficienti',
    mostEconomicalGas: 'Più efficienti a metano',
    highestVolumePerHour: 'Consumo orario più alto',
    highestCostPerHour: 'Spesa oraria più alta',
    highestCost: 'Spesa più alta',
    mostEfficientEmployees: 'Dipendenti più efficienti',
    mostEfficientTireBrands: 'Migliori marche di pneumatici',
    needsStretches: 'Servono {{count}} tratte nel periodo per entrare in classifica.',
    needsTires: 'Servono {{count}} tratte nel periodo con pneumatici registrati.',
    employees: 'Contano le tratte che finiscono con una registrazione della persona.',
    tires: 'Contano le tratte percorse con gli pneumatici della marca montati.',
  },
  empty: {
    title: 'Nessuna registrazione in questo periodo',
    latest: 'L’ultima registrazione è del {{date}}.',
    never: 'Qui non è ancora stato registrato carburante.',
    show: 'Mostra {{period}}',
  },
  start: {
    title: 'Primi passi',
    message: 'Per iniziare basta un veicolo. Dopo due pieni vedrai qui la sua resa e quanto spendi.',
    done: 'Fatto',
    hide: 'Nascondi',
    usage: '{{used, number}} di {{limit, number}} · {{plan}}',
    needsPlan: 'Richiede un piano superiore',
    team: {
      title: 'Aggiungi la tua squadra',
      text: 'Gli operatori registrano dal telefono e i supervisori verificano.',
    },
    fleets: {
      title: 'Crea le tue flotte',
      text: 'Ogni supervisore vede e verifica i veicoli delle sue flotte.',
    },
    vehicles: {
      title: 'Aggiungi i tuoi veicoli',
      text: 'Con la flotta e gli operatori. Se sono molti, importali da un foglio.',
    },
    logs: {
      title: 'Porta il tuo storico, o registra un rifornimento',
      text: 'Va bene un foglio di calcolo, il file di un’altra app o quello di una carta carburante.',
    },
    labels: {
      title: 'Stampa le etichette',
      text: 'Attaccane una su ogni veicolo: l’operatore la scansiona e inizia a registrare.',
    },
    unassigned:
      'Qui vedrai i dati delle tue flotte quando un amministratore te ne assegnerà una con dei veicoli.',
  },
};
