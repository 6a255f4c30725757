import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Campo personalizado', en: 'Custom field', it: 'Campo personalizzato', zh: '自定义字段' },
  many: { es: 'Campos personalizados', en: 'Custom fields', it: 'Campi personalizzati', zh: '自定义字段' },
  add: { es: 'Nuevo campo', en: 'New field', it: 'Nuovo campo', zh: '新建字段' },
  deleted: { es: 'Campo archivado', en: 'Field archived', it: 'Campo archiviato', zh: '字段已归档' },
  fields: {
    label: { es: 'Nombre', en: 'Name', it: 'Nome', zh: '名称' },
    resource: { es: 'Se añade a', en: 'Added to', it: 'Aggiunto a', zh: '添加到' },
    kind: { es: 'Tipo', en: 'Kind', it: 'Tipo', zh: '类型' },
    key: { es: 'Clave en la API', en: 'Key in the API', it: 'Chiave nell’API', zh: 'API 键名' },
    options: { es: 'Opciones', en: 'Options', it: 'Opzioni', zh: '选项' },
    required: { es: 'Obligatorio', en: 'Required', it: 'Obbligatorio', zh: '必填' },
    archivedOptions: {
      es: 'Opciones archivadas',
      en: 'Archived options',
      it: 'Opzioni archiviate',
      zh: '已归档的选项',
    },
  },
  options: {
    resource: {
      vehicles: { es: 'Vehículos', en: 'Vehicles', it: 'Veicoli', zh: '车辆' },
      fleets: { es: 'Flotas', en: 'Fleets', it: 'Flotte', zh: '车队' },
      users: { es: 'Usuarios', en: 'Users', it: 'Utenti', zh: '用户' },
      'fuel-logs': {
        es: 'Registros de combustible',
        en: 'Fuel logs',
        it: 'Registrazioni carburante',
        zh: '燃油记录',
      },
    },
    kind: {
      text: { es: 'Texto', en: 'Text', it: 'Testo', zh: '文本' },
      number: { es: 'Número', en: 'Number', it: 'Numero', zh: '数字' },
      date: { es: 'Fecha', en: 'Date', it: 'Data', zh: '日期' },
      boolean: { es: 'Sí o no', en: 'Yes or no', it: 'Sì o no', zh: '是或否' },
      choice: { es: 'Lista de opciones', en: 'List of options', it: 'Elenco di opzioni', zh: '选项列表' },
    },
  },
} satisfies Words<'custom-fields'>;
