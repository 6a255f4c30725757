export const mail = {
  greeting: '{{name}}，您好：',
  reset: {
    subject: '重置您的 Tanqueo 密码',
    body: '请打开此链接设置新密码。链接仅可使用一次，一小时后失效。',
    action: '设置密码',
    footer: '如果这不是您本人的操作，请忽略此邮件，您的密码不会改变。',
  },
  invitation: {
    subject: '{{business}} 邀请您加入 Tanqueo',
    body: '{{inviter}} 邀请您加入 {{business}}。请登录后接受或拒绝邀请。',
    action: '查看邀请',
    footer: '在您接受之前，不会有任何变化。',
  },
};
