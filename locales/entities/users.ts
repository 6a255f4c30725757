import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Usuario', en: 'User', it: 'Utente', zh: '用户' },
  many: { es: 'Usuarios', en: 'Users', it: 'Utenti', zh: '用户' },
  add: { es: 'Nuevo usuario', en: 'New user', it: 'Nuovo utente', zh: '新建用户' },
  empty: {
    es: 'Aquí aparecerán las personas que conducen y supervisan.',
    en: 'The people who drive and supervise will show here.',
    it: 'Qui compariranno le persone che guidano e supervisionano.',
    zh: '驾驶员和主管将显示在这里。',
  },
  created: { es: 'Usuario creado', en: 'User created', it: 'Utente creato', zh: '用户已创建' },
  updated: { es: 'Usuario actualizado', en: 'User updated', it: 'Utente aggiornato', zh: '用户已更新' },
  deleted: { es: 'Usuario eliminado', en: 'User deleted', it: 'Utente eliminato', zh: '用户已删除' },
  fields: {
    name: { es: 'Nombre', en: 'Name', it: 'Nome', zh: '姓名' },
    email: { es: 'Correo electrónico', en: 'Email', it: 'Email', zh: '邮箱' },
    username: { es: 'Nombre de usuario', en: 'Username', it: 'Nome utente', zh: '用户名' },
    password: { es: 'Contraseña', en: 'Password', it: 'Password', zh: '密码' },
    profilePicture: { es: 'Foto de perfil', en: 'Profile picture', it: 'Foto del profilo', zh: '头像' },
    preferences: { es: 'Idioma', en: 'Language', it: 'Lingua', zh: '语言' },
    role: { es: 'Rol', en: 'Role', it: 'Ruolo', zh: '角色' },
    useQR: {
      es: 'Identificar por código QR',
      en: 'Identify by QR code',
      it: 'Identifica con codice QR',
      zh: '通过二维码识别',
    },
    usePlateNumber: {
      es: 'Identificar por placa',
      en: 'Identify by plate',
      it: 'Identifica con la targa',
      zh: '通过车牌识别',
    },
    useGallery: {
      es: 'Usar fotos de la galería',
      en: 'Use gallery photos',
      it: 'Usa foto della galleria',
      zh: '使用相册照片',
    },
    modules: { es: 'Módulos', en: 'Modules', it: 'Moduli', zh: '模块' },
    owner: { es: 'Propietario', en: 'Owner', it: 'Proprietario', zh: '所有者' },
    type: { es: 'Cuenta', en: 'Account', it: 'Account', zh: '账户类型' },
  },
  options: {
    type: {
      '1': { es: 'Propia', en: 'Independent', it: 'Indipendente', zh: '自行注册' },
      '2': {
        es: 'De la empresa',
        en: 'Managed by the business',
        it: 'Gestito dall’azienda',
        zh: '由企业管理',
      },
    },
  },
} satisfies Words<'users'>;
