/**
 * The words that headers are made of, by the term that they stand for, in Spanish, English, Italian, Portuguese,
 * French, German and Chinese. Plurals, clippings, compounds and slips of one letter need no entry: see
 * `header-terms.ts`. A key of several terms is for words that say them all. Units are in `measures.ts`.
 */
export const HEADER_WORDS: Readonly<Record<string, string>> = {
  // When
  date: 'date, dt, fecha, fec, fch, fech, data, datum, dato, 日期, 年月日, 日付, дата',
  'date time': 'datetime, timestamp, fechahora',
  time: 'time, hora, hor, horario, ora, orario, heure, uhrzeit, zeit, zeitpunkt, hhmm, 时间, 時間, 时刻',
  day: 'day, día, giorno, jour, tag, when, cuándo, quando, 日',
  month: 'month, mes, mese, mois, monat, 月, 月份',
  year: 'year, yr, año, anio, anno, année, jahr, baujahr, 年, 年份, 年度, 年款',
  start:
    'start, starting, begin, beginning, opening, initial, out, inicial, inicio, ini, salida, iniziale, inizio, partenza, saída, début, départ, anfang, beginn, 初始, 起始, 开始, 期初, 出车',
  end: 'end, ending, closing, after, después, dopo, depois, après, nachher, final, fin, llegada, finale, fine, arrivo, chegada, arrivée, ende, 结束, 期末, 终止, 收车',
  previous:
    'previous, prev, prior, last, old, before, anterior, ant, previo, último, última, antes, precedente, prec, précédent, dernier, vorher, vorheriger, letzter, letzte, alt, alter, 上次, 上期, 上月, 前',
  current:
    'current, curr, new, now, present, actual, act, nuevo, attuale, attuali, atual, actuel, aktuell, aktueller, neu, neuer, 当前, 本次, 现',
  posted: 'posted, post, posting, billing, due, vencimiento, contable, registrazione, buchung, 入账',
  recorded:
    'created, added, entered, entry, recorded, logged, log, record, registro, registrado, ingreso, 记录, 登记',

  // The meter
  odometer:
    'odometer, odo, odom, odómetro, hodómetro, odomètre, tacho, tachometer, tacómetro, velocímetro, speedo, speedometer, hubodometer, hubometer, hubo, clock, 里程表, 码表, 表显, 总里程',
  'odometer km':
    'cuentakilómetros, contachilometri, contakm, km-stand, kilometerstand, tachostand, compteur kilométrique, 里程数, 公里数',
  mileage: 'mileage, milage, 里程',
  'mileage km': 'kilometraje, kilometrage, chilometraggio, quilometragem, kilometragem, kmtje, laufleistung',
  'mileage mi': 'millaje',
  meter: 'meter, counter, medidor, marcador, contador, contatore, compteur, zähler, 仪表',
  reading: 'reading, read, lectura, lect, lettura, leitura, relevé, index, stand, 读数',
  hours: 'hours, hour, hrs, hr, h, horas, ore, heures, stunden, std, 小时, 小时数, 工时',
  'hours meter':
    'hourmeter, hobbs, smu, smr, horómetro, orómetro, horímetro, cuentahoras, contaore, horamètre, compteur horaire, betriebsstunden, bstd, bh, 台时, 小时表',
  engine: 'engine, motor, motore, moteur, operating, running, betriebs, 发动机',
  worked: 'worked, work, trabajo, trabajadas, lavoro, lavorate, trabalho, trabalhadas, travail, 工作',
  distance: 'distance, dist, distancia, distanza, strecke, entfernung, 距离',
  trip: 'trip, tripmeter, driven, travelled, traveled, covered, run, since, difference, diff, delta, recorrido, recorrida, viaje, diferencia, percorsi, percorso, percorrenza, rodado, rodada, percorrido, percorrida, parcouru, parcourue, trajet, gefahren, gefahrene, tageskilometer, 行驶, 行程',
  economy:
    'economy, efficiency, mpg, kmpl, kpl, kml, rendimiento, rend, eficiencia, resa, rendimento, autonomía, 油耗, 百公里',
  average: 'average, avg, mean, promedio, prom, media, medio, moyenne, moyen, durchschnitt, schnitt, 平均',
  cumulative:
    'cumulative, cum, accumulated, running total, ytd, acumulado, acum, progressivo, cumul, kumuliert, 累计',

  // What was bought
  fuel: 'fuel, gas, combustible, comb, carburante, carb, combustibile, combustível, carburant, kraftstoff, treibstoff, sprit, brandstof, 燃油, 燃料, 油料, 油',
  grade:
    'diesel, petrol, gasoline, unleaded, lpg, cng, gasolina, gasoil, gasóleo, petróleo, nafta, bencina, acpm, glp, gnv, gnc, gasolio, benzina, gpl, metano, etanol, ethanol, álcool, essence, gazole, gnr, derv, ulsd, hvo, sp 95, sp 98, sans plomb, sin plomo, benzin, autogas, erdgas, 柴油, 汽油, 天然气',
  adblue: 'adblue, def, urea, arla, ureia, 尿素',
  energy: 'energy, electricity, energía, electricidad, énergie, strom, 电量, 充电量, 电',
  product:
    'product, prod, item, article, producto, artículo, prodotto, articolo, produto, produit, produkt, artikel, ware, warenart, posten, mercancía, merc, merce, mercadoria, 油品, 商品, 产品, 品名, 品种, 油号, 标号',
  type: 'type, kind, class, category, grade, tipo, clase, categoría, tipologia, catégorie, nature, art, typ, sorte, kategorie, 类型, 种类, 类别',
  'fuel type': 'alimentazione, motorisation, antrieb',
  description:
    'description, desc, descr, details, detail, concept, descripción, concepto, detalle, descrizione, causale, descrição, libellé, désignation, bezeichnung, beschreibung, 摘要, 描述, 项目',
  quantity:
    'quantity, qty, qnty, volume, vol, cantidad, cant, ctd, volumen, quantità, qta, qtà, quantidade, qt, qtd, qtde, quant, quantité, qté, menge, anzahl, 数量, 油量, 加油量, 量',
  'quantity l': 'litraje, litragem, litrage, 升数',
  'quantity gal': 'galonaje, gallonage',
  units: 'units, unidades',
  unit: 'unit, unitary, unidad, unid, und, unitario, unità, unidade, unité, unitaire, einheit, einzel, 单位',
  measure: 'measure, measurement, medida, misura, mesure, 计量',
  'unit measure': 'uom, um, udm, maßeinheit, mengeneinheit',
  fill: 'fill, filled, filling, fillup, refill, refuel, refueling, refuelling, fueling, fuelling, fueled, fuelled, fuelup, pumped, dispensed, issued, delivered, delivery, purchase, purchased, bought, loaded, charge, charged, charging, carga, cargado, recarga, tanqueo, tanqueado, repostaje, repostado, abastecimiento, abastecido, abast, despacho, despachado, suministro, suministrado, surtido, compra, comprado, rifornimento, rifornito, erogato, erogati, erogata, erogazione, acquisto, ricarica, abastecimento, abastecida, ravitaillement, achat, enlèvement, tankung, tanken, getankt, getankte, betankung, lade, ladung, geladen, geladene, lieferung, liefer, leistung, livraison, session, sesión, sessione, entrega, entregado, consegna, 加油, 加注, 充电, 給油',
  consumption:
    'consumption, consumed, used, usage, consumo, consumido, consommation, conso, verbrauch, 消耗, 用量',
  full: 'full, fully, complete, completely, brim, brimmed, topped off, lleno, llenado, llenó, completo, completa, pieno, cheio, completou, encheu, plein, complet, voll, 加满, 满, 跳枪',
  partial:
    'partial, partially, part, not full, incomplete, parcial, parziale, partiel, teil, teilweise, 未加满, 未满, 部分',
  missed:
    'missed, missing, skipped, forgot, forgotten, omitido, omitida, olvidado, perdido, saltato, mancante, esquecido, manqué, oublié, verpasst, vergessen, 漏记',
  tank: 'tank, tanque, depósito, estanque, serbatoio, réservoir, 油箱, 箱',
  capacity:
    'capacity, cap, size, capacidad, capacità, capienza, capacidade, capacité, contenance, kapazität, inhalt, größe, 容量, 容积',
  battery: 'battery, batería, batteria, batterie, akku, 电池',
  level: 'level, gauge, soc, state of charge, nivel, livello, niveau, füllstand, 油位',
  second: 'second, secondary, 2nd, segundo, segunda, secundario, secondo, deuxième, zweiter, zweit, 第二, 副',
  pump: 'pump, dispenser, nozzle, hose, bomba, surtidor, manguera, pompa, pompe, zapfsäule, 油枪, 枪',

  // Money
  price:
    'price, precio, prec unit, prezzo, preço, prix, preis, prijs, tariff, tarifa, tarif, pvp, 价格, 价, 油价',
  'unit price': 'pu, ppu, p unit, p unitario, v unit, v unitario, einzelpreis, 单价, 單價, 単価',
  'price l': 'ppl, cpl',
  'price gal': 'ppg, cpg',
  rate: 'rate, percent, percentage, pct, tasa, porcentaje, porc, alícuota, aliquota, percentuale, taux, tx, satz, prozent, 率',
  cost: 'cost, costo, coste, costi, custo, coût, kosten, 成本',
  value: 'value, val, valor, vlr, vl, vr, valore, valeur, wert',
  amount: 'amount, amt',
  money:
    'money, spend, spent, expense, expenditure, importe, imp, monto, gasto, gastado, dinero, importo, spesa, speso, despesa, montante, montant, mnt, mt, dépense, betrag, ausgaben, bedrag, 金额, 金額, 费用, 油费, 花费, 费',
  total: 'total, tot, sum, totale, totali, suma, somma, somme, gesamt, summe, totaal, 总, 合计, 总计, 共计',
  'total money': '总额, 总价, 价税合计',
  paid: 'paid, pay, payable, billed, pagado, pagar, cobrado, facturado, pagato, pagare, payé, payer, bezahlt, 实付, 应付, 实收',
  gross:
    'gross, inc vat, incl vat, including vat, with vat, inc tax, incl tax, including tax, with tax, inc gst, incl gst, bruto, con iva, iva incluido, iva incl, con igv, lordo, ivato, iva inclusa, com iva, ttc, brut, brutto, inkl mwst, 含税',
  net: 'net, subtotal, ex vat, exc vat, excl vat, excluding vat, without vat, ex tax, excl tax, before tax, pre tax, ex gst, excl gst, neto, sin iva, sin igv, base, imponible, netto, imponibile, senza iva, iva esclusa, líquido, sem iva, ht, hors taxe, ohne mwst, exkl mwst, 不含税',
  tax: 'tax, vat, gst, hst, iva, igv, itbis, itbms, impuesto, imposta, imposte, imposto, icms, tva, taxe, mwst, ust, steuer, mehrwertsteuer, umsatzsteuer, btw, 税, 税额, 增值税',
  discount:
    'discount, disc, rebate, saving, descuento, dto, dcto, bonificación, sconto, desconto, remise, rabatt, nachlass, 优惠, 折扣',
  currency: 'currency, ccy, moneda, divisa, valuta, moeda, devise, monnaie, währung, 货币, 币种',
  payment:
    'payment, tender, pago, pagamento, paiement, règlement, zahlung, zahlungs, bezahlung, 支付, 付款, 结算',
  method: 'method, mode, means, forma, método, modo, modalità, moyen de, 方式',
  card: 'card, tarjeta, tarj, carta, tessera, cartão, carte, karte, karten, 卡, 油卡',

  // Who and where
  plate:
    'plate, licence plate, license plate, tag number, tag no, registration, reg, rego, regn, vrn, vrm, placa, matrícula, matr, patente, dominio, chapa, targa, immatriculation, immat, plaque, kennzeichen, kennz, nummernschild, kenteken, 车牌, 車牌, 牌照, 号牌, 车号',
  licence: 'licence, license, licencia, 驾照',
  vehicle:
    'vehicle, veh, car, truck, lorry, van, bus, bike, motorcycle, tractor, asset, equipment, equip, machine, plant, vehículo, auto, automotor, automóvil, carro, coche, camión, camioneta, furgón, furgoneta, móvil, moto, equipo, máquina, maquinaria, veicolo, mezzo, automezzo, furgone, autocarro, vettura, macchina, veículo, viatura, carrinha, caminhão, equipamento, véhicule, voiture, fourgon, camionnette, engin, matériel, fahrzeug, fzg, kfz, lkw, pkw, wagen, maschine, gerät, voertuig, 车辆, 車輛, 车, 设备, 机械',
  internal: 'internal, custom, económico, eco, interno, interna, disco, prefixo, parc, intern, 内部, 自编',
  fleet: 'fleet, flota, flotilla, flotta, frota, flotte, fuhrpark, 车队',
  number:
    'number, no, n, nr, nb, num, nbr, id, identifier, code, ref, reference, número, nro, código, cod, codice, nummer, 编号, 号码, 号, 编码, 代码, 数',
  name: 'name, nickname, label, alias, nombre, nom, razón social, nome, 名称, 姓名, 名',
  brand: 'brand, make, manufacturer, marca, fabricante, bandeira, marque, marke, hersteller, 品牌, 厂牌',
  model: 'model, modelo, modello, modèle, modell, 型号, 车型',
  built:
    'manufacture, build, built, fabricación, fab, fabricação, fabbricazione, costruzione, fabrication, first registration, first registered, fecha matriculación, fecha de matriculación, data immatricolazione, data di immatricolazione, prima immatricolazione, mise en circulation, erstzulassung, 出厂',
  driver:
    'driver, operator, filled by, employee, conductor, chofer, operador, operario, piloto, responsable, autista, conducente, guidatore, motorista, condutor, conducteur, chauffeur, fahrer, bestuurder, 司机, 驾驶员, 驾驶人, 加油人, 经办人',
  station:
    'station, gas station, petrol station, service station, garage, forecourt, bunk, charge point, charger, punto de recarga, ladestation, borne, estación, estación de servicio, eds, eess, gasolinera, grifo, servicentro, bencinera, stazione, stazione di servizio, distributore, impianto, punto vendita, posto, tankstelle, tankstation, 加油站, 油站, 站点, 充电站, 站',
  merchant:
    'merchant, vendor, supplier, seller, retailer, provider, store, establecimiento, proveedor, afiliado, credenciado, comercio, fornitore, esercente, gestore, fornecedor, estabelecimento, fournisseur, enseigne, lieferant, händler, 商户, 供应商',
  place:
    'place, location, site, where, lugar, ubicación, sitio, luogo, località, local, lieu, ort, standort, 地点',
  receipt:
    'receipt, invoice, inv, ticket, voucher, slip, docket, bill, document, doc, factura, fact, fra, recibo, comprobante, boleta, vale, folio, tiquete, albarán, remito, documento, scontrino, fattura, ricevuta, buono, nota fiscal, nf, nfe, cupom, fatura, facture, reçu, bon, beleg, rechnung, quittung, 发票, 票据, 单据, 小票, 单号',
  transaction:
    'transaction, trans, tran, txn, trx, operation, transacción, operación, movimiento, emisión, transazione, operazione, transação, operação, transaktion, vorgang, 交易, 消费',
  sale: 'sale, venta, vendita, venda, vente',
  service: 'service, servicio, servizio, serviço, 服务',
  notes:
    'notes, note, comment, remark, memo, observation, nota, observación, obs, comentario, novedad, annotazioni, osservazioni, commento, observação, observações, remarque, commentaire, bemerkung, notiz, kommentar, anmerkung, 备注, 備註, 说明',

  // Words that make a header mean something that no import reads.
  other:
    'other, non, s no, sl no, sr no, misc, extra, fee, toll, parking, wash, oil, lubricant, repair, maintenance, insurance, tire, tyre, next, estimated, expected, target, budget, limit, min, max, balance, remaining, stock, exchange, exempt, adjusted, idle, duration, days, weekday, week, speed, temperature, weight, load, seats, color, colour, vin, chassis, serial, sequence, city, town, county, state, province, country, region, address, street, zip, postal, phone, latitude, longitude, department, dept, center, centre, account, customer, owner, manager, route, destination, origin, expiry, expiration, updated, modified, signature, photo, tags, octane, co2, emissions, points, otro, otros, peaje, lavado, aceite, lubricante, mantenimiento, seguro, próximo, estimado, presupuesto, límite, saldo, restante, días, semana, velocidad, peso bruto, chasis, serie, ciudad, provincia, país, dirección, teléfono, departamento, área, centro, cuenta, cliente, propietario, ruta, destino, origen, firma, foto, ruc, nit, rut, rfc, cif, nif, cuit, cnpj, cpf, cédula, dni, altro, altri, pedaggio, olio, manutenzione, assicurazione, prossimo, giorni, telaio, città, indirizzo, scadenza, partita iva, outro, pedágio, óleo lubrificante, manutenção, cidade, endereço, autre, péage, huile, entretien, jours, ville, adresse, sonstige, maut, öl, wartung, tage, dauer, lfd nr, stadt, 其他, 过路, 停车, 保养, 维修, 保险, 余额, 剩余, 部门, 地址, 电话, 序号, 天数, 积分',

  // Filler
  '': 'a, an, the, of, in, at, on, to, for, by, per, and, or, is, was, this, up, yes, y, optional, required, approx, us, uk, imperial, dd, mm, yy, yyyy, aa, aaaa, hh, ss, de, del, la, el, los, las, en, por, x, al, o, e, es, si, para, asignado, assigned, di, della, dello, dei, il, lo, da, do, dos, das, em, du, des, le, les, au, par, et, der, die, im, am, bei, amtl, amtliches, pro, je, und, 的, 时, 是否, 每, 已',
};
