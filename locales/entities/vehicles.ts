import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Vehículo', en: 'Vehicle', it: 'Veicolo', zh: '车辆' },
  many: { es: 'Vehículos', en: 'Vehicles', it: 'Veicoli', zh: '车辆' },
  add: { es: 'Nuevo vehículo', en: 'New vehicle', it: 'Nuovo veicolo', zh: '新建车辆' },
  empty: {
    es: 'Agrega un vehículo para empezar a registrar su combustible.',
    en: 'Add a vehicle to start logging its fuel.',
    it: 'Aggiungi un veicolo per iniziare a registrarne il carburante.',
    zh: '添加车辆，开始记录燃油。',
  },
  created: { es: 'Vehículo creado', en: 'Vehicle created', it: 'Veicolo creato', zh: '车辆已创建' },
  updated: { es: 'Vehículo actualizado', en: 'Vehicle updated', it: 'Veicolo aggiornato', zh: '车辆已更新' },
  deleted: { es: 'Vehículo eliminado', en: 'Vehicle deleted', it: 'Veicolo eliminato', zh: '车辆已删除' },
  fields: {
    plateNumber: { es: 'Placa', en: 'Plate', it: 'Targa', zh: '车牌号' },
    vehicleNumber: { es: 'Número', en: 'Number', it: 'Numero', zh: '车辆编号' },
    meter: { es: 'Contador', en: 'Meter', it: 'Contatore', zh: '计量表' },
    meterUnit: {
      es: 'Unidad del odómetro',
      en: 'Odometer unit',
      it: 'Unità del contachilometri',
      zh: '里程表单位',
    },
    mileage: { es: 'Odómetro', en: 'Mileage', it: 'Contachilometri', zh: '里程' },
    fuelGaugePercent: {
      es: 'Nivel de combustible',
      en: 'Fuel level',
      it: 'Livello di carburante',
      zh: '油量',
    },
    initialMileage: {
      es: 'Odómetro inicial',
      en: 'Initial mileage',
      it: 'Contachilometri iniziale',
      zh: '初始里程',
    },
    initialFuelGaugePercent: {
      es: 'Nivel inicial',
      en: 'Initial level',
      it: 'Livello iniziale',
      zh: '初始油量',
    },
    fuelTankCapacity: {
      es: 'Capacidad del tanque',
      en: 'Tank capacity',
      it: 'Capacità del serbatoio',
      zh: '油箱容量',
    },
    year: { es: 'Año', en: 'Year', it: 'Anno', zh: '年份' },
    brand: { es: 'Marca', en: 'Brand', it: 'Marca', zh: '品牌' },
    model: { es: 'Modelo', en: 'Model', it: 'Modello', zh: '型号' },
    fuelType: { es: 'Combustible', en: 'Fuel type', it: 'Carburante', zh: '燃油类型' },
    secondFuelType: {
      es: 'Segundo combustible',
      en: 'Second fuel',
      it: 'Secondo carburante',
      zh: '第二燃料',
    },
    secondTankCapacity: {
      es: 'Capacidad del segundo tanque',
      en: 'Second tank capacity',
      it: 'Capacità del secondo serbatoio',
      zh: '第二燃料容量',
    },
    fleetId: { es: 'Flota', en: 'Fleet', it: 'Flotta', zh: '车队' },
    operatorIds: { es: 'Operadores', en: 'Operators', it: 'Operatori', zh: '驾驶员' },
    mileageImage: {
      es: 'Foto del odómetro',
      en: 'Mileage photo',
      it: 'Foto del contachilometri',
      zh: '里程表照片',
    },
    panelImage: { es: 'Foto del tablero', en: 'Panel photo', it: 'Foto del cruscotto', zh: '仪表盘照片' },
    incomplete: { es: 'Incompleto', en: 'Incomplete', it: 'Incompleto', zh: '信息不全' },
  },
  options: {
    meterUnit: {
      km: { es: 'Kilómetros', en: 'Kilometres', it: 'Chilometri', zh: '公里' },
      mi: { es: 'Millas', en: 'Miles', it: 'Miglia', zh: '英里' },
    },
  },
} satisfies Words<'vehicles'>;
