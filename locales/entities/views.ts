import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Vista', en: 'View', it: 'Vista', zh: '视图' },
  many: { es: 'Vistas', en: 'Views', it: 'Viste', zh: '视图' },
  fields: {
    name: { es: 'Nombre', en: 'Name', it: 'Nome', zh: '名称' },
    resource: { es: 'Lista', en: 'List', it: 'Elenco', zh: '列表' },
    shared: { es: 'Compartida', en: 'Shared', it: 'Condivisa', zh: '共享' },
    filters: { es: 'Filtros', en: 'Filters', it: 'Filtri', zh: '筛选' },
    sort: { es: 'Orden', en: 'Order', it: 'Ordine', zh: '排序' },
    columns: { es: 'Columnas', en: 'Columns', it: 'Colonne', zh: '列' },
    groupBy: { es: 'Grupos', en: 'Groups', it: 'Gruppi', zh: '分组' },
    measure: { es: 'Medida', en: 'Measure', it: 'Misura', zh: '指标' },
    ownerId: { es: 'Autor', en: 'Author', it: 'Autore', zh: '创建人' },
  },
} satisfies Words<'views'>;
