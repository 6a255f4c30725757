export const profile = {
  title: '个人资料',
  details: {
    title: '个人信息',
    intro: '您在所有企业中显示的信息。',
    saved: '个人资料已更新',
  },
  email: {
    password: '更改邮箱需要输入您的密码。',
    verify: '请验证邮箱：打开我们发送到 {{email}} 的链接。验证之前，您只能发送少量邀请。',
    add: '请添加并验证邮箱，以便发送邀请。',
    sendAgain: '重新发送',
    sent: '已向 {{email}} 发送新链接',
    unconfirmed:
      '您的邮箱在未输入密码的情况下被更改，重置链接仍会发到 {{email}}。请输入密码并保存，以确认更改。',
    noRecovery:
      '您的邮箱是在未输入密码的情况下添加的，暂时不能用于重置密码。请输入密码并保存，以确认此邮箱。',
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
