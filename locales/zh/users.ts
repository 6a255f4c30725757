export const users = {
  access: '访问权限',
  permissions: '记录燃油时',
  modulesHint: '可用模块由角色决定。请关闭此人不应打开的模块。',
  assignVehicles: '驾驶员只能为已分配的车辆记录。保存后，请在其页面的“车辆”中分配。',
  chooseRole: '请选择角色以查看其模块。',
  locks: {
    account: '只有账户本人可在个人资料中修改。',
    rights: '任何人都不能更改自己的权限。',
  },
  invitations: {
    invite: '邀请',
    title: '邀请已有账户',
    explanation: '适用于已自行注册的人。对方接受后即加入企业。',
    login: '用户名或邮箱',
    loginRequired: '请输入对方的用户名或邮箱。',
    sent: '邀请已发送',
    pending: '待处理的邀请',
    withdraw: '撤回',
    withdrawn: '邀请已撤回',
  },
};
