export const mail = {
  greeting: '{{name}}，您好：',
  reset: {
    subject: '重置您的 Tanqueo 密码',
    changed: '此账户的邮箱已被更改，您尚未确认。其用户名为 {{username}}。',
    body: '请打开此链接设置新密码。链接仅可使用一次，一小时后失效。',
    action: '设置密码',
    footer: '如果这不是您本人的操作，请忽略此邮件，您的密码不会改变。',
  },
  verify: {
    subject: '验证您的 Tanqueo 邮箱',
    body: '请打开此链接，证明 {{email}} 属于您。链接 7 天内有效。',
    action: '验证我的邮箱',
    footer: '如果您没有注册账户，请忽略此邮件。',
  },
  confirm: {
    subject: '您的 Tanqueo 账户邮箱已被更改',
    body: '您的账户邮箱在未输入密码的情况下被改为 {{email}}。如果是您本人操作，请在 7 天内确认。确认之前，重置密码的链接仍会发到此邮箱。',
    action: '确认更改',
    footer: '如果不是您本人操作，请勿确认。请以 {{username}} 登录，修改密码并改回您的邮箱。',
  },
  invitation: {
    subject: '{{business}} 邀请您加入 Tanqueo',
    body: '{{inviter}} 邀请您加入 {{business}}。请登录后接受或拒绝邀请。',
    action: '查看邀请',
    footer: '在您接受之前，不会有任何变化。',
  },
};
