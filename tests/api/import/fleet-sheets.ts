import { book } from '@tests/support/imports';

export interface FleetSheet {
  name: string;
  file: string | Uint8Array;
  business?: object;
  /** Answers to what the file cannot settle. */
  answers?: object;
  /** Of the fuel report. */
  totals?: Record<string, number>;
  /** By field, oldest first. */
  logs?: Record<string, unknown[]>;
  /** In the order of their numbers. */
  vehicles?: object[];
  errorRows?: number[];
}

const EUR = { currency: 'EUR' };
const GBP = { currency: 'GBP' };
const BRL = { currency: 'BRL' };
const CNY = { currency: 'CNY' };
const MILES = { distanceUnit: 'mi', volumeUnit: 'gal' };
/** Most files hold the same three fills. */
const THREE = { refills: 3, fuelBought: 130, cost: 202, economy: 10 };
const YUAN = { ...THREE, cost: 1010 };

export const FUEL_SHEETS: FleetSheet[] = [
  {
    name: 'German headers with units and filler',
    business: EUR,
    file: `Tankdatum;Amtl. Kennzeichen;Kilometerstand bei Betankung;Getankte Menge in Ltr.;Preis je Ltr. (€);Rechnungsbetrag brutto;Vollgetankt?
14.03.2026;M-AB 123;10.000;40,00;1,500;60,00;ja
18.03.2026;M-AB 123;10.400;40,00;1,550;62,00;nein
25.03.2026;M-AB 123;10.900;50,00;1,600;80,00;ja`,
    totals: THREE,
    logs: { fullTank: [true, false, true] },
  },
  {
    name: 'French clipped headers, with money before and after tax',
    business: EUR,
    file: `Date opé.;Immat.;Kms compteur;Qté (L);P.U. TTC;Mt HT;Tx TVA;Mt TTC;Plein/Appoint
14/03/2026;AB-123-CD;10 000;40,00;1,50;50,00;20;60,00;Plein
18/03/2026;AB-123-CD;10 400;40,00;1,55;51,67;20;62,00;Appoint
25/03/2026;AB-123-CD;10 900;50,00;1,60;66,67;20;80,00;Plein`,
    totals: THREE,
    logs: { fullTank: [true, false, true], tax: [10, 10.33, 13.33] },
  },
  {
    name: 'Portuguese database names',
    business: BRL,
    file: `DT_ABASTECIMENTO;NR_PLACA;NM_MOTORISTA;DS_COMBUSTIVEL;QT_LITROS;VL_UNITARIO;VL_TOTAL;NR_HODOMETRO
14/03/2026 08:10;BRA2E19;João;DIESEL S10;40,00;6,00;240,00;10000
16/03/2026 09:00;BRA2E19;João;ARLA 32;20,00;3,00;60,00;10200
18/03/2026 08:30;BRA2E19;João;DIESEL S10;40,00;6,20;248,00;10400
25/03/2026 17:45;BRA2E19;João;DIESEL S500;50,00;6,40;320,00;10900`,
    totals: { ...THREE, cost: 868, additiveBought: 20 },
  },
  {
    name: 'an Italian fuel card with a title and a total',
    business: EUR,
    file: `SCHEDA CARBURANTE - MARZO 2026;;;;
Targa: FG456HJ;;;;
;;;;
Giorno;Km al rifornimento;Lt. erogati;€/lt;Importo speso
14;10000;40;1,50;€ 60,00
18;10400;40;1,55;€ 62,00
25;10900;50;1,60;€ 80,00
TOTALE MESE;;130;;€ 202,00
Firma del gestore;;;;`,
    totals: THREE,
    vehicles: [{ plateNumber: 'FG456HJ' }],
  },
  {
    name: 'a Chinese register with a title, a total and signatures',
    business: CNY,
    file: `公务车辆加油登记台账,,,,,,,
序号,加油日期,车牌号码,加油时里程表读数(公里),油品型号,加油数量(升),单价(元/升),加油金额(元)
1,2026年3月14日,京A12345,10000,92#,40,7.5,300
2,2026年3月18日,京A12345,10400,92#,40,7.75,310
3,2026年3月25日,京A12345,10900,92号汽油,50,8,400
4,,,,,,,0
合计,,,,,130,,1010
制表人：张三,,,,审核人：李四,,,`,
    totals: YUAN,
  },
  {
    name: 'Chinese urea and a toll among the fills',
    business: CNY,
    file: `交易时间,车号,商品名称,数量,单价,实付金额,当前里程,是否加满
2026/3/14 8:10,鲁B55555,0号车用柴油(VI),40,7.5,300,10000,加满
2026/3/15 8:10,鲁B55555,车用尿素,10,3,30,,
2026/3/16 9:10,鲁B55555,过路费,1,85,85,,
2026/3/18 8:10,鲁B55555,0号车用柴油(VI),40,7.75,310,10400,未加满
2026/3/25 8:10,鲁B55555,0号车用柴油(VI),50,8,400,10900,加满`,
    totals: { ...THREE, cost: 1040, additiveBought: 10 },
    logs: { economy: [null, null, null, 10] },
  },
  {
    name: 'a start and an end reading under merged headers',
    file: book(
      {
        Control: `CONTROL DE COMBUSTIBLE 2026
Fecha,Unidad,Kilometraje,,,Combustible,,
,,Inicial,Final,Recorrido,Litros,Precio,Importe
2026-03-14,U-07,9700,10000,300,40,1.5,60
2026-03-18,U-07,10000,10400,400,40,1.55,62
2026-03-25,U-07,10400,10900,500,50,1.6,80`,
      },
      { merges: ['A1:H1', 'A2:A3', 'B2:B3', 'C2:E2', 'F2:H2'] },
    ),
    totals: THREE,
    logs: { mileage: [10000, 10400, 10900] },
  },
  {
    name: 'a German row of units',
    business: EUR,
    file: `Datum;Fahrzeug;Tacho;Menge;Preis;Kosten;Verbrauch
;;[km];[l];[ct/l];[EUR];[l/100km]
14.03.26;Sprinter 1;10000;40;150,0;60,00;
18.03.26;Sprinter 1;10400;40;155,0;62,00;10,0
25.03.26;Sprinter 1;10900;50;160,0;80,00;10,0`,
    totals: THREE,
    logs: { fuelCost: [1.5, 1.55, 1.6] },
  },
  {
    name: 'a vehicle written once, with French subtotals',
    business: EUR,
    file: `Véhicule;Date;Compteur;Litres;Montant
AB-123-CD;14/03/2026;10000;40;60
;18/03/2026;10400;40;62
;25/03/2026;10900;50;80
Sous-total AB-123-CD;;;130;202
EF-456-GH;15/03/2026;50000;30;45
;22/03/2026;50300;30;45
Sous-total EF-456-GH;;;60;90
Total général;;;190;292`,
    totals: { refills: 5, fuelBought: 190, cost: 292, economy: 10, distance: 1200 },
  },
  {
    name: 'a block for each vehicle, with its headers again',
    business: BRL,
    file: `Relatório de abastecimentos por veículo;;;
Veículo: ABC1D23 - Fiat Strada;;;
Data;Km atual;Litros;Valor pago
14/03/2026;10000;40;240
18/03/2026;10400;40;248
Total do veículo;;80;488
;;;
Veículo: XYZ9K87 - VW Gol;;;
Data;Km atual;Litros;Valor pago
15/03/2026;50000;30;180
22/03/2026;50300;30;180
Total do veículo;;60;360`,
    totals: { refills: 4, fuelBought: 140, cost: 848, economy: 10, distance: 700 },
    vehicles: [{ vehicleNumber: 'ABC1D23' }, { vehicleNumber: 'XYZ9K87' }],
  },
  {
    name: 'a date in three columns, with the month by name',
    business: EUR,
    file: `Anno;Mese;Giorno;Automezzo;Contachilometri;Litri;Spesa
2026;marzo;14;Ducato;10000;40;60
2026;marzo;28;Ducato;10400;40;62
2026;aprile;5;Ducato;10900;50;80`,
    totals: THREE,
    logs: { localDate: ['2026-03-14', '2026-03-28', '2026-04-05'] },
  },
  {
    name: 'a sheet for each vehicle and a summary, in an xls',
    business: EUR,
    file: book(
      {
        Übersicht: 'Fahrzeug,Liter,Kosten\nHH-XY 12,80,122\nHH-XY 34,60,90',
        'HH-XY 12':
          'Datum,km-Stand,Liter,Betrag\n2026-03-14,10000,40,60\n2026-03-18,10400,40,62\nSumme,,80,122',
        'HH-XY 34':
          'Datum,km-Stand,Liter,Betrag\n2026-03-15,50000,30,45\n2026-03-22,50300,30,45\nSumme,,60,90',
      },
      { type: 'biff8' },
    ),
    totals: { refills: 4, fuelBought: 140, cost: 212, economy: 10, distance: 700 },
  },
  {
    name: 'a sheet for each month in an ods, one with a column more',
    business: EUR,
    file: book(
      {
        'Janv. 2026': 'Date,Immatriculation,Kilométrage,Litres,Montant\n2026-01-14,AB-123-CD,10000,40,60',
        'Févr. 2026':
          'Date,Immatriculation,Kilométrage,Litres,Montant,Remarques\n2026-02-18,AB-123-CD,10400,40,62,RAS',
        'Mars 2026': 'Date,Immatriculation,Litres,Kilométrage,Montant\n2026-03-25,AB-123-CD,50,10900,80',
      },
      { type: 'ods' },
    ),
    totals: THREE,
  },
  {
    name: 'a plate merged down its fills, in an xlsm',
    business: CNY,
    file: book(
      {
        加油: '车牌,日期,公里数,升数,金额\n沪C88888,2026-03-14,10000,40,300\n,2026-03-18,10400,40,310\n,2026-03-25,10900,50,400\n小计,,,130,1010',
      },
      { type: 'xlsm', merges: ['A2:A4'] },
    ),
    totals: YUAN,
  },
  {
    name: 'repairs in a later section with the same width',
    file: `COMBUSTIBLE,,,,
Fecha,Placa,Odómetro (km),Litros,Total
14/03/2026,GBA-1234,10000,40,60
18/03/2026,GBA-1234,10400,40,62
25/03/2026,GBA-1234,10900,50,80
,,,,
MANTENIMIENTO,,,,
Fecha,Placa,Odómetro (km),Cantidad,Total
20/03/2026,GBA-1234,10500,4,320
27/03/2026,GBA-1234,11000,1,45`,
    totals: THREE,
  },
  {
    name: 'packed dates and times, and a currency by number',
    business: EUR,
    file: `TRX_DATE,TRX_TIME,VRN,ODO_KM,PROD_DESC,QTY_LTR,GROSS_AMT,CCY
20260314,815,12-D-3456,10000,DERV,40.00,60.00,978
20260318,1730,12-D-3456,10400,DERV,40.00,62.00,978
20260319,5,12-D-3456,0,M50 TOLL,1.00,3.50,978
20260325,45,12-D-3456,10900,DERV,50.00,80.00,978`,
    totals: THREE,
    logs: {
      occurredAt: ['2026-03-14T08:15:00.000Z', '2026-03-18T17:30:00.000Z', '2026-03-25T00:45:00.000Z'],
    },
  },
  {
    name: 'pence, miles and litres, with net, VAT and gross',
    business: { ...GBP, distanceUnit: 'mi' },
    file: `Date,Reg No,Mileage,Ltrs,PPL,Net,VAT,Gross,Brimmed
14/03/2026,AB12 CDE,10000,40,150.0,50.00,10.00,60.00,Y
18/03/2026,AB12 CDE,10400,40,155.0,51.67,10.33,62.00,N
25/03/2026,AB12 CDE,10900,50,160.0,66.67,13.33,80.00,Y`,
    answers: { distanceUnit: 'mi' },
    totals: THREE,
    logs: { tax: [10, 10.33, 13.33], fullTank: [true, false, true] },
  },
  {
    name: 'a price in cents and no total',
    business: { currency: 'AUD' },
    file: `Date,Rego,Odo (km),Litres,c/L
14/03/2026,1ABC234,10000,40,150.0
18/03/2026,1ABC234,10400,40,155.0
25/03/2026,1ABC234,10900,50,160.0`,
    totals: THREE,
  },
  {
    name: 'a German tax rate, a wash and a toll',
    business: EUR,
    file: `Lieferdatum;Kfz-Kennz.;km-Stand;Warenart;Menge;Netto;MwSt-Satz;Brutto
14.03.2026;B-CD 45;10000;Dieselkraftstoff;40;50,42;19;60,00
15.03.2026;B-CD 45;;Autowäsche;1;10,00;19;11,90
16.03.2026;B-CD 45;;Maut;1;20,00;19;23,80
17.03.2026;B-CD 45;;Harnstofflösung;10;8,40;19;10,00
18.03.2026;B-CD 45;10400;Diesel B7;40;52,10;19;62,00
19.03.2026;B-CD 45;;Scheibenreiniger;5;8,40;19;10,00
25.03.2026;B-CD 45;10900;Diesel B7;50;67,23;19;80,00`,
    totals: { ...THREE, cost: 212, additiveBought: 10 },
    logs: { tax: [9.58, 1.6, 9.9, 12.77] },
  },
  {
    name: 'a column that marks the partial fills',
    business: EUR,
    file: `Data;Targa;Km totali;Litri;Euro;Parziale
14/03/2026;FG456HJ;10000;40;60;
18/03/2026;FG456HJ;10400;40;62;x
25/03/2026;FG456HJ;10900;50;80;`,
    totals: THREE,
    logs: { fullTank: [true, false, true] },
  },
  {
    name: 'words for full and partial under a header that says type',
    file: `Fecha,Patente,Kms,Lts cargados,Monto $,Tipo de carga
14/03/2026,AB123CD,10000,40,60,Completa
18/03/2026,AB123CD,10400,40,62,Parcial
25/03/2026,AB123CD,10900,50,80,Tanque lleno`,
    totals: THREE,
    logs: { fullTank: [true, false, true] },
  },
  {
    name: 'machines with an hour meter, from own stock',
    business: BRL,
    file: `Data;Equipamento;Horímetro;Diesel (L);Operador
14/03/2026;Retroescavadeira 01;1200,5;150;José
15/03/2026;Retroescavadeira 01;1210,5;120;José
17/03/2026;Retroescavadeira 01;1225,5;180;José`,
    totals: { fuelBought: 450, hours: 25, volumePerHour: 12, distance: 0 },
    vehicles: [{ meter: 'hours', fuelType: 'diesel' }],
  },
  {
    name: 'kilometres and operating hours in columns of their own',
    business: EUR,
    file: `Datum;Fahrzeug/Gerät;km-Stand;Betriebsstd.;Liter;Betrag
14.03.2026;LKW 1;10000;;40;60
14.03.2026;Bagger 2;;100;150;225
16.03.2026;Bagger 2;;110;120;180
18.03.2026;LKW 1;10400;;40;62`,
    totals: { fuelBought: 350, hours: 10, volumePerHour: 12, distance: 400, economy: 10 },
  },
  {
    name: 'one column for kilometres or hours, with a column that says which',
    answers: { distanceUnit: 'km' },
    file: `Date,Asset,Meter Reading,Meter Type,Litres,Total Cost
2026-03-14,Truck 4,10000,km,40,60
2026-03-14,Loader 9,100,Hrs,150,225
2026-03-16,Loader 9,110,Hrs,120,180
2026-03-18,Truck 4,10400,km,40,62`,
    totals: { fuelBought: 350, hours: 10, volumePerHour: 12, distance: 400, economy: 10 },
  },
  {
    name: 'a French hour meter',
    business: EUR,
    file: `Date;Engin;Compteur horaire;GNR (litres);Coût
14/03/2026;Pelle 3;100;150;180
15/03/2026;Pelle 3;110;120;144
17/03/2026;Pelle 3;125;180;216`,
    totals: { fuelBought: 450, hours: 25, volumePerHour: 12 },
    vehicles: [{ meter: 'hours', fuelType: 'diesel' }],
  },
  {
    name: 'a generator with no meter, and the hour of each fill',
    business: EUR,
    file: `Data;Ore;Mezzo;Litri gasolio;Importo
14/03/2026;8;Gruppo elettrogeno;20;30
18/03/2026;10;Gruppo elettrogeno;10;15
25/03/2026;9;Gruppo elettrogeno;10;15`,
    totals: { fuelBought: 40, cost: 60 },
    logs: { mileage: [null, null, null] },
  },
  {
    name: 'charging sessions, one of them free',
    business: EUR,
    file: `Ladebeginn;Ladeende;Kennzeichen;Kilometerstand;Geladene Energie (kWh);Ladedauer (h);Kosten (EUR);Ladepunkt
14.03.2026 18:00;14.03.2026 22:00;M-EV 1E;1000;40,0;4;16,00;Depot
16.03.2026 18:00;16.03.2026 23:00;M-EV 1E;1250;50,0;5;0,00;Kunde
18.03.2026 18:00;18.03.2026 21:00;M-EV 1E;1400;30,0;3;12,00;Depot`,
    totals: { fuelBought: 0, energyBought: 120, energyEconomy: 5, cost: 28 },
    vehicles: [{ fuelType: 'electric', meter: 'distance' }],
  },
  {
    name: 'Chinese charging in degrees',
    business: CNY,
    file: `充电日期,车牌号,总里程,充电量(度),电费(元),服务费(元),合计(元)
2026-03-14,粤BD12345,1000,40,32,16,48
2026-03-16,粤BD12345,1250,50,40,20,60`,
    totals: { fuelBought: 0, energyBought: 90, energyEconomy: 5, cost: 108 },
  },
  {
    name: 'methane by the kilo and petrol in one car',
    business: EUR,
    file: `Data;Targa;Km;Carburante;Q.tà;U.M.;Totale
14/03/2026;EZ111AA;1000;Metano;12;kg;18
16/03/2026;EZ111AA;1150;Benzina verde;10;lt;18
18/03/2026;EZ111AA;1300;Metano;12;kg;18`,
    totals: { fuelBought: 10, massBought: 24, cost: 54, distance: 300 },
    vehicles: [{ fuelType: 'cng' }],
  },
  {
    name: 'a mixed card statement in litres, kWh and kg',
    business: EUR,
    file: `Fecha operación;Matrícula;Concepto;Cantidad;Importe;Kilómetros
14/03/2026;1234 BCD;DIESEL E+;40;60;10000
14/03/2026;5678 FGH;RECARGA ELÉCTRICA;40;16;1000
14/03/2026;9012 JKL;GNC;12;18;5000
15/03/2026;1234 BCD;AUTOPISTAS;1;9,50;
15/03/2026;1234 BCD;BLUE+ GRANEL;10;9;
16/03/2026;1234 BCD;LUBRICANTES;2;24;
18/03/2026;1234 BCD;GASÓLEO A;40;62;10400
18/03/2026;5678 FGH;RECARGA ELÉCTRICA;50;20;1250`,
    answers: { volumeUnit: 'l' },
    totals: { fuelBought: 80, energyBought: 90, massBought: 12, additiveBought: 10, cost: 185, economy: 10 },
  },
  {
    name: 'tractor fuel and DEF in columns of their own, and a cash advance',
    business: MILES,
    answers: { distanceUnit: 'mi' },
    file: `Tran Date,Unit #,Hubometer,Tractor Gals,Tractor Cost,DEF Gals,DEF Cost,Cash Advance,Invoice Total
03/14/2026,101,10000,100,400.00,5,20.00,0,420.00
03/18/2026,101,10700,100,410.00,0,0,50,460.00`,
    totals: { fuelBought: 200, additiveBought: 5, cost: 830, economy: 7 },
  },
  {
    name: 'a second tank in columns of its own',
    business: EUR,
    file: `Date;Véhicule;Km;GPL (L);GPL (€);SP95 (L);SP95 (€)
14/03/2026;Duster;1000;40;36;;
16/03/2026;Duster;1200;;;15;27
18/03/2026;Duster;1400;40;36;;`,
    totals: { refills: 3, fuelBought: 95, cost: 99, distance: 400 },
    logs: { economy: [null, null, 10], flags: [[], [], []] },
  },
  {
    name: 'two saddle tanks of one truck',
    business: EUR,
    file: `Fecha;Camión;Km;Litros tanque 1;Litros tanque 2;Importe
14/03/2026;T-12;10000;200;100;450
18/03/2026;T-12;10900;180;120;450`,
    totals: { fuelBought: 600, cost: 900, economy: 3 },
  },
  {
    name: 'one row in francs, by its sign',
    business: EUR,
    file: `Datum;Kennzeichen;km-Stand;Liter;Betrag
14.03.2026;KN-A 1;10000;40;60,00 €
18.03.2026;KN-A 1;10400;40;CHF 72,00
25.03.2026;KN-A 1;10900;50;80,00 €`,
    errorRows: [3],
  },
  {
    name: 'a row sent twice, and two fills that differ by their receipt',
    business: BRL,
    file: `Data;Placa;Litros;Valor;Nº Cupom;Posto
14/03/2026;ABC1D23;40;240;1001;Ipiranga
14/03/2026;ABC1D23;40;240;1001;Ipiranga
14/03/2026;ABC1D23;40;240;1002;Ipiranga`,
    totals: { refills: 2, fuelBought: 80, cost: 480 },
  },
  {
    name: 'line breaks in headers, and a free fill in words',
    business: EUR,
    file: `"Date du\nplein";"N° de\nparc";"Relevé\ncompteur";"Volume\n(litres)";"Prix\npayé";"Station"
14/03/2026;V12;10000;40;60;"Total\nA6"
18/03/2026;V12;10400;40;0;Cuve dépôt
25/03/2026;V12;10900;50;80;Leclerc`,
    totals: { ...THREE, cost: 140 },
  },
  {
    name: 'ditto marks, and units in the cells',
    file: `Date,Vehicle,Odometer,Fuel added,Paid
14-Mar-26,Van 2,"10,000 km",40 L,$60.00
18-Mar-26,"""","10,400 km",40 L,$62.00
25-Mar-26,"""","10,900 km",50 L,$80.00`,
    totals: THREE,
    vehicles: [{ label: 'Van 2' }],
  },
  {
    name: 'a pump with its own counter, and a tank balance',
    file: `Fecha,Vehículo,Lectura inicial surtidor,Lectura final surtidor,Litros despachados,Saldo tanque (litros),Kilometraje,Costo
14/03/2026,C-01,50000,50040,40,960,10000,60
18/03/2026,C-01,50040,50080,40,920,10400,62
25/03/2026,C-01,50080,50130,50,870,10900,80`,
    totals: THREE,
  },
  {
    name: 'a discount between the price and what was paid',
    business: EUR,
    file: `Data;Targa;Chilometraggio;Quantità (l);Prezzo pompa;Importo lordo;Sconto;Importo scontato
14/03/2026;FG456HJ;10000;40;1,55;62,00;2,00;60,00
18/03/2026;FG456HJ;10400;40;1,60;64,00;2,00;62,00
25/03/2026;FG456HJ;10900;50;1,65;82,50;2,50;80,00`,
    totals: THREE,
  },
  {
    name: 'a dated weekly subtotal, an opening reading and an average',
    business: MILES,
    answers: { distanceUnit: 'mi' },
    file: `Date,Truck,Odometer,Gallons,Amount
03/13/2026,T1,9700,,
03/14/2026,T1,10000,40,60
03/18/2026,T1,10400,40,62
03/21/2026,Week Total,,80,122
03/25/2026,T1,10900,50,80
03/28/2026,Week Total,,50,80
Average,,,43.3,67.3`,
    totals: THREE,
  },
  {
    name: 'a Chinese machine by its working hours',
    business: CNY,
    file: `日期,设备名称,小时表读数,加油量(L),金额
2026.3.14,挖掘机1号,100,150,1125
2026.3.15,挖掘机1号,110,120,900
2026.3.17,挖掘机1号,125,180,1350`,
    totals: { fuelBought: 450, hours: 25, volumePerHour: 12 },
  },
  {
    name: 'litres in a second row under each product',
    business: EUR,
    file: book(
      {
        Tanken: `Datum,Kennzeichen,km-Stand,Diesel,,AdBlue,
,,,Liter,Euro,Liter,Euro
2026-03-14,B-CD 45,10000,40,60,10,9
2026-03-18,B-CD 45,10400,40,62,,
2026-03-25,B-CD 45,10900,50,80,,`,
      },
      { merges: ['D1:E1', 'F1:G1'] },
    ),
    totals: { ...THREE, cost: 211, additiveBought: 10 },
  },
  {
    name: 'a total that covers the fuel and the AdBlue',
    file: `Fecha,Placa,Km,Litros,Litros urea,Costo urea,Total
14/03/2026,GBA-1234,10000,40,10,9,69
18/03/2026,GBA-1234,10400,40,,,62
25/03/2026,GBA-1234,10900,50,,,80`,
    totals: { ...THREE, cost: 211, additiveBought: 10 },
  },
  {
    name: 'a total of the fuel alone, before the AdBlue',
    file: `Date,Reg,Odo km,Litres,Total,AdBlue litres,AdBlue cost
14/03/2026,AB12 CDE,10000,40,60,10,9
18/03/2026,AB12 CDE,10400,40,62,,
25/03/2026,AB12 CDE,10900,50,80,,`,
    totals: { ...THREE, cost: 211, additiveBought: 10 },
  },
  {
    name: 'a price for each product, and one total',
    business: EUR,
    file: `Data;Targa;Km;Litri gasolio;Prezzo gasolio;Litri AdBlue;Prezzo AdBlue;Totale
14/03/2026;FG456HJ;10000;40;1,50;10;0,90;69
18/03/2026;FG456HJ;10400;40;1,55;;;62
25/03/2026;FG456HJ;10900;50;1,60;;;80`,
    totals: { ...THREE, cost: 211, additiveBought: 10 },
  },
  {
    name: 'hours and kilometres told apart in the cells',
    file: `Fecha,Equipo,Lectura,Litros,Total
14/03/2026,Camión 4,10000 km,40,60
14/03/2026,Cargadora 9,100 h,150,225
16/03/2026,Cargadora 9,110 h,120,180
18/03/2026,Camión 4,10400 km,40,62`,
    totals: { fuelBought: 350, hours: 10, volumePerHour: 12, distance: 400, economy: 10 },
  },
  {
    name: 'products and an amount under headers that we do not know',
    business: EUR,
    file: `Datum;Kennzeichen;km-Stand;Posten;Abgabe (l);Betrag
14.03.2026;B-CD 45;10000;Diesel;40;60
15.03.2026;B-CD 45;;AdBlue;10;9
18.03.2026;B-CD 45;10400;Diesel;40;62
25.03.2026;B-CD 45;10900;Diesel;50;80`,
    totals: { ...THREE, cost: 211, additiveBought: 10 },
  },
  {
    name: 'hours at the start, at the end and worked',
    file: `Fecha,Máquina,Horómetro inicial,Horómetro final,Horas trabajadas,Litros,Costo
14/03/2026,EX-1,90,100,10,150,225
15/03/2026,EX-1,100,110,10,120,180
17/03/2026,EX-1,110,125,15,180,270`,
    totals: { hours: 25, volumePerHour: 12, cost: 675 },
  },
  {
    name: 'working hours that rise as a meter does',
    business: EUR,
    file: `Data;Mezzo;Ore lavoro;Litri;Costo
14/03/2026;Trattore;1100;150;225
15/03/2026;Trattore;1110;120;180
17/03/2026;Trattore;1125;180;270`,
    totals: { hours: 25, volumePerHour: 12, cost: 675 },
  },
  {
    name: 'a truck card with its own codes',
    business: { distanceUnit: 'mi', volumeUnit: 'gal' },
    file: `Tran Date,Unit,Odometer (mi),Item,Qty (gal),Amt
03/14/2026,101,10000,ULSD,100,400
03/14/2026,101,10000,DEFD,5,20
03/14/2026,101,10000,SCLE,1,13
03/18/2026,101,10700,ULSD,100,410
03/18/2026,101,10700,CASH ADVANCE,1,50`,
    totals: { fuelBought: 200, additiveBought: 5, cost: 830, economy: 7 },
  },
  {
    name: 'French initials for yes and no',
    business: EUR,
    file: `Date;Véhicule;Index km;Nb litres;Prix total;Plein complet (O/N)
14/03/2026;V1;10000;40;60;O
18/03/2026;V1;10400;40;62;N
25/03/2026;V1;10900;50;80;O`,
    totals: THREE,
    logs: { fullTank: [true, false, true] },
  },
  {
    name: 'a sum carried forward',
    business: EUR,
    file: `Datum;Kennzeichen;km-Stand;Liter;Betrag
14.03.2026;B-CD 45;10000;40;60
18.03.2026;B-CD 45;10400;40;62
Übertrag;;;80;122
25.03.2026;B-CD 45;10900;50;80
Monatssumme;;;130;202`,
    totals: THREE,
  },
  {
    name: 'diesel, its money called amount, and oil and tolls beside it',
    file: `Date,Vehicle No,KM Reading,Diesel (Ltr),Rate,Amount,Engine Oil (Ltr),Oil Amount,Toll,Grand Total
14/03/2026,MH12AB1234,10000,40,1.5,60,1,9,5,74
18/03/2026,MH12AB1234,10400,40,1.55,62,,,5,67
25/03/2026,MH12AB1234,10900,50,1.6,80,,,,80`,
    totals: THREE,
  },
  {
    name: 'petrol and electricity in columns of their own',
    business: EUR,
    file: `Datum;Fahrzeug;km-Stand;Benzin Liter;Benzin Kosten;Strom kWh;Strom Kosten
14.03.2026;Golf;1000;30;54;;
15.03.2026;Golf;1050;;;10;3
18.03.2026;Golf;1600;30;54;10;3`,
    totals: { fuelBought: 60, energyBought: 20, cost: 114 },
  },
  {
    name: 'days in a sheet for each month, with clipped totals',
    business: EUR,
    file: book({
      'Marzo 2026':
        'Giorno,Targa,Km,Litri,Importo\n14,FG456HJ,10000,40,60\n28,FG456HJ,10400,40,62\nTot.,,,80,122',
      'Aprile 2026': 'Giorno,Targa,Km,Litri,Importo\n5,FG456HJ,10900,50,80\nTot.,,,50,80',
    }),
    totals: THREE,
  },
  {
    name: 'hours worked in each shift, which are no meter',
    file: `Date,Machine,Hours worked,Litres,Cost
14/03/2026,EX-1,8,100,150
15/03/2026,EX-1,6,70,105
16/03/2026,EX-1,9,110,165
17/03/2026,EX-1,5,60,90`,
    totals: { fuelBought: 340, cost: 510 },
    logs: { mileage: [null, null, null, null] },
  },
  {
    name: 'petrol in litres, and its money called amount',
    file: `Date,Vehicle No,KM Reading,Petrol (Ltr),Amount
14/03/2026,MH12AB1234,10000,40,60
18/03/2026,MH12AB1234,10400,40,62
25/03/2026,MH12AB1234,10900,50,80`,
    totals: THREE,
  },
];

export const VEHICLE_LISTS: FleetSheet[] = [
  {
    name: 'a German list',
    file: `Fuhrparkliste Stand 03/2026;;;;;;
Lfd. Nr.;Amtl. Kennzeichen;Hersteller;Typ;Erstzulassung;Kraftstoffart;Tankinhalt (l)
1;M-AB 1;VW;Crafter;15.03.2019;Diesel;75
2;M-AB 2;Opel;Corsa;01.07.2021;Super E10;44
3;M-AB 3E;Renault;Kangoo;20.01.2023;Elektro;`,
    vehicles: [
      { plateNumber: 'M-AB 1', vehicleNumber: 'M-AB 1', brand: 'VW', year: 2019, fuelTankCapacity: 75 },
      { plateNumber: 'M-AB 2', year: 2021 },
      { plateNumber: 'M-AB 3E', fuelType: 'electric' },
    ],
  },
  {
    name: 'a Brazilian list',
    file: `Prefixo;Placa;Marca/Modelo;Ano Fab./Mod.;Combustível;Renavam;Situação
01;ABC1D23;FIAT/STRADA;2019/2020;Flex;123456789;Ativo
02;XYZ9K87;VW/DELIVERY;2021/2021;Diesel S10;987654321;Ativo`,
    vehicles: [{ plateNumber: 'ABC1D23' }, { plateNumber: 'XYZ9K87', fuelType: 'diesel', year: 2021 }],
  },
  {
    name: 'a Chinese list',
    file: `序号,车牌号码,品牌型号,购置日期,燃料种类,油箱容积(L),使用部门
1,京A12345,大众帕萨特,2019-05-20,汽油,66,办公室
2,京AD6789,比亚迪秦,2022-08-01,纯电动,,后勤部`,
    vehicles: [
      { plateNumber: '京A12345', fuelTankCapacity: 66 },
      { plateNumber: '京AD6789', fuelType: 'electric' },
    ],
  },
  {
    name: 'a list of plant and trucks',
    business: MILES,
    file: `Equip #,Description,Yr,Make,Model,Lic. Plate,Fuel,Meter Type,Tank Size (gal)
E-1,Excavator,2018,CAT,320,N/A,Off-road diesel,Hours,90
G-2,Generator,,Honda,EU7000,N/A,Gas,None,5
T-3,Pickup,2020,Ford,F-150,7ABC123,Unleaded,Miles,26`,
    vehicles: [
      { vehicleNumber: 'E-1', meter: 'hours', plateNumber: null, fuelType: 'diesel' },
      { vehicleNumber: 'G-2', meter: 'none', plateNumber: null },
      { vehicleNumber: 'T-3', meter: 'distance', fuelTankCapacity: 26 },
    ],
  },
  {
    name: 'an Italian list with two fuels',
    file: `Targa;Marca;Modello;Anno imm.;Alimentazione;Km attuali;Scadenza revisione
EZ111AA;Fiat;Panda;2016;Benzina/Metano;120.000;31/05/2026
FG456HJ;Iveco;Daily;2018;Gasolio;210.500;30/09/2026
GH789KL;Toyota;Yaris;2022;Ibrida;40.100;30/09/2026
Totale mezzi: 3;;;;;;`,
    vehicles: [
      { plateNumber: 'EZ111AA', secondFuelType: 'cng', year: 2016 },
      { plateNumber: 'FG456HJ', fuelType: 'diesel' },
      { plateNumber: 'GH789KL', secondFuelType: null },
    ],
  },
  {
    name: 'a French list with a battery',
    file: `N° parc;Immatriculation;Marque;Modèle;Date de 1ère mise en circulation;Énergie;Réservoir (L);Batterie (kWh)
1;AB-123-CD;Renault;Master;12/04/2018;GO;80;
2;EF-456-GH;Renault;Zoé;23/09/2021;EL;;52
3;IJ-789-KL;Peugeot;208;15/01/2020;ES;44;`,
    vehicles: [
      { fuelType: 'diesel', fuelTankCapacity: 80, year: 2018 },
      { fuelType: 'electric' },
      { plateNumber: 'IJ-789-KL', fuelTankCapacity: 44 },
    ],
  },
];
