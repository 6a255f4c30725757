export const webhooks = {
  "intro": "一旦有记录新增、更改或被标记，Webhook 会立即通知其他系统。",
  "manage": "管理 Webhook",
  "eventsHelp": "一次导入只发送一个事件，而不是每行一个。",
  "types": {
    "created": "新增",
    "updated": "更改",
    "deleted": "删除",
    "flagged": "被标记"
  },
  "test": "发送测试",
  "deliveries": "发送记录",
  "none": "最近 30 天没有发送记录。可发送测试来检查地址。",
  "onlyFailed": "仅显示失败",
  "noneFailed": "没有失败的发送。",
  "resend": "重新发送",
  "body": "查看发送内容",
  "attempts": "已尝试 {{count, number}} 次",
  "attempts_one": "已尝试 1 次",
  "states": {
    "pending": "等待中",
    "delivered": "已送达",
    "failed": "失败"
  },
  "faults": {
    "refused": "接收方返回状态码 {{status}}。",
    "redirected": "接收方重定向到了其他地址，系统不会跟随。请填写最终地址。",
    "privateAddress": "该地址位于私有网络，本服务器不会向其发送。",
    "timeout": "接收方未在 10 秒内响应。",
    "unreachable": "无法连接。请检查地址及其证书。"
  },
  "secret": {
    "title": "Webhook 密钥",
    "use": "接收方用它验证每条消息确实来自本系统。签名遵循 Standard Webhooks 规范。",
    "renew": "更换密钥",
    "renewMessage": "此后消息将使用新密钥签名。接收方在更新密钥前会拒绝这些消息。"
  }
};
