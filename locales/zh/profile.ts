export const profile = {
  title: '个人资料',
  details: {
    title: '个人信息',
    intro: '您在所有企业中显示的信息。',
    saved: '个人资料已更新',
  },
  preferences: {
    title: '偏好设置',
    intro: '设置会保存到您的账户，报表和邮件也使用此语言。',
    theme: '主题',
    light: '浅色',
    dark: '深色',
    system: '系统',
  },
  password: {
    title: '密码',
    intro: '更改后，其他设备将退出登录。',
    submit: '更改密码',
    saved: '密码已更改',
  },
  memberships: {
    title: '您加入的企业',
    intro: '这些企业属于他人，您可以随时退出。',
    leave: '退出',
    question: '退出 {{name}}？',
    message: '您将无法再访问该企业。您的记录会以您的名字保留在企业中。如需重新加入，需要新的邀请。',
    left: '您已退出 {{name}}',
  },
  deletion: {
    title: '删除账户',
    intro: '您的账户及您拥有的企业都将被删除，且无法撤销。',
    question: '删除您的账户？',
    message: '您将永久失去访问权限。他人的企业仅会在历史记录中保留您的姓名。',
    done: '账户已删除',
  },
};
