import { expect, test } from 'vitest';
import { OTHER_LAYOUT } from '@/domain/import/layout';
import { matchColumns, readHeader } from '@/domain/import/match-columns';
import { guessFuelType, isNotFuel } from '@/domain/import/products';
import { fuelFormat } from '@server/modules/imports/fuel-format';

const fieldOf = (header: string) =>
  [...matchColumns(fuelFormat.targets, [readHeader(header)], OTHER_LAYOUT).keys()][0] ?? 'none';

test.each(
  Object.entries({
    occurredAt:
      'FEC_OPERAC|Fecha de tanqueo|fillupDate|Date of purchase|Data do abastecimento|Date du plein|Tankdatum|Data rifornimento|加油日期|Date (dd/mm/yyyy)|Fecha/Hora|TRANS_DT|Belegdatum',
    timeOfDay: 'HOR_OPERAC|Heure|Uhrzeit|Ora rifornimento|Trans Time',
    plateNumber:
      'Reg|Reg. No.|Vehicle Registration|N° de placa|PLACAS|Immat.|Kfz-Kennzeichen|Targa veicolo|车牌号码|license_plate|Matrícula do veículo|VRM',
    vehicleId:
      'Unit #|No. Económico|Asset ID|Equipo|Fahrzeugnummer|Véhicule|Automezzo|Furgone|Furgoneta|Fourgon|车辆名称|Truck No|Fleet No|Unidad',
    mileage:
      'Km actual|Odomoter|odo_reading|Kilometrage|KM FINAL|Hodômetro|Kilométrage compteur|Kilometerstand|Km attuali|当前里程(km)|Lectura del odómetro|Ending Mileage|totalkm|Milage at fill up|Km/Horas',
    hourMeter: 'Horómetro|Engine Hrs|Betriebsstunden|Horímetro atual|Contaore|Hour meter reading|发动机小时',
    fuelAmount:
      'Litros cargados|NUM_LITROS|Qtde (L)|Cant. Galones|Fuel Filled (Ltrs)|Tankmenge|Quantité (litres)|Litri erogati|加油量（升）|gallons_pumped|Total litres|kWh|Energy (kWh)|Fuel kg|Litraje|Diesel (l)',
    fuelCost:
      'Precio x Galón|P. Unit.|$/gal|€/L|Literpreis|Prix au litre|Preço por litro|Valor unitário|Prezzo al litro|单价(元/升)|pricePerGallon|PPL|Cost/Litre|Rate per Ltr',
    totalExpense:
      'Total a pagar|IMP_TOTAL|Valor pago|Gesamtbetrag|Montant TTC|Importo totale|加油金额(元)|Amount Paid|totalcost|Total (incl. VAT)|Monto $|Gross Amount|Spesa',
    subtotal: 'Base imponible|Montant HT|Nettobetrag|Cost ex VAT',
    tax: 'IVA|VAT amount|MwSt.|税额',
    taxRate: '% IVA|Aliquota IVA|Steuersatz|Tax rate|税率',
    fullTank: 'isFullTank|¿Tanque lleno?|Full (Y/N)|Vollgetankt|Tanque cheio|是否加满|Filled to full',
    partialFill: 'is_partial|Carga parcial|Plein partiel',
    fuelType: 'DES_PRODU|Tipo combustible|Kraftstoffart|Type de carburant|油品|Fuel Grade',
    station: 'NOM_ESTABL|Estación de servicio|Posto|Tankstelle|Station-service|加油站名称|Grifo',
    receiptNumber: 'Nro. Factura|Invoice #|Belegnummer|Nota fiscal|N. scontrino|发票号码',
    responsibleId: 'Nombre del chofer|Motorista|Fahrer|Driver Name',
    none: 'Previous Odometer|Km anterior|Km recorridos|Trip (mi)|km/l|L/100km|MPG|Cost per mile|Toll cost|Total Non-Fuel Cost|Merchant City|Driver Department|NUM_TARJET|Tank capacity|Next service km|Cumulative cost|Vehicle colour|Descuento|No.|上次里程|百公里油耗|Litres per hour',
  }),
)('these headers are %s', (field, headers) => {
  const others = headers.split('|').filter((header) => fieldOf(header) !== field);
  expect(others.map((header) => `${header}: ${fieldOf(header)}`)).toEqual([]);
});

test.each(
  Object.entries({
    adblue: 'AdBlue|AD BLUE granel|DEF|Diesel Exhaust Fluid|ARLA 32|Urea automotriz|AUS32|车用尿素',
    diesel: 'DIESEL E+ NEO|Gasóleo A|Óleo Diesel S10|Gas oil|Gazole|ACPM|Self service diesel|0号柴油|HVO100',
    regular: 'Gasolina aditivada|Unleaded Ethanol (10% blend)|SP95-E10|Senza piombo|92号汽油|Magna|Nafta',
    premium: 'Súper|Gas Premium|SP98',
    lpg: 'GLP|Autogas|GPL',
    cng: 'GNV|Metano|Erdgas|CNG',
    electric: 'Electricity|Eléctrico|Strom|EV charging|充电',
    none: 'AUTOPISTAS|Premium wash|Aceite diesel 15W40|Diesel additive|Pedaggio|Maut|Parking|Card fee|Oil|过路费',
  }),
)('these products are %s', (fuel, names) => {
  const productOf = (name: string) => (isNotFuel(name) ? 'none' : guessFuelType('', name));
  expect(names.split('|').filter((name) => productOf(name) !== fuel)).toEqual([]);
});
