export const capture = {
  "finder": {
    "question": "哪辆车？",
    "plate": "车牌或编号",
    "noMatch": "你的车辆中没有该车牌。请核对，或申请分配该车辆。",
    "more": "还有 {{total, number}} 辆。输入车牌即可查找。",
    "none": "你还没有分配到车辆。请联系主管或管理员。",
    "unavailable": "该车辆不在你的车辆中。请选择其他车辆，或申请分配。"
  },
  "scan": {
    "start": "扫描二维码标签",
    "stop": "关闭相机",
    "aim": "将相机对准标签",
    "photo": "拍摄二维码",
    "insecure": "实时相机需要 HTTPS，而本页面未使用。请拍摄二维码，并告知管理员。",
    "denied": "相机已被禁用。请在浏览器的网站设置中允许使用，或拍摄二维码。",
    "noCamera": "无法打开相机。请关闭其他正在使用相机的应用，或拍摄二维码。",
    "noReader": "无法加载二维码识别器。请在有信号时刷新页面。",
    "notALabel": "该二维码不是 Tanqueo 标签。请查找车辆上的标签。",
    "noCode": "照片中未找到二维码。请靠近并避开反光后重拍。",
    "unreadable": "此浏览器无法打开该文件。请扫描标签，或在此处拍照。"
  },
  "label": {
    "unusable": "无法使用此标签",
    "foreign": "此标签属于其他企业，或其车辆未分配给你。请联系主管。",
    "revoked": "此标签已被撤销。请向管理员索取新标签。",
    "blank": "此标签尚未绑定车辆。请让管理员扫描并绑定。",
    "noQr": "你的账户不能通过二维码识别车辆。请选择车牌。",
    "offline": "本设备尚不认识此标签，且当前没有网络。请在有信号时重新扫描。"
  },
  "bind": {
    "title": "绑定标签",
    "help": "这是空白标签。请选择要贴上它的车辆。",
    "question": "将标签绑定到 {{vehicle}}？",
    "done": "标签已绑定到 {{vehicle}}"
  },
  "form": {
    "changeVehicle": "更换车辆",
    "more": "日期、备注及更多",
    "meter": "更换里程表",
    "meterHelp": "仅在更换或归零时填写。",
    "sending": "正在发送记录…",
    "sendLater": "稍后发送"
  },
  "hints": {
    "lastReading": "上次读数：{{reading}}",
    "lastLevel": "上次已知油量：{{level}}",
    "optionalLevel": "选填。上次已知油量：{{level}}",
    "lastPrice": "沿用上次加油单价",
    "product": "加油量 × 单价为 {{total}}",
    "responsible": "代录司机的纸质票据时请选择该司机，否则为你本人。"
  },
  "photo": {
    "gallery": "相册",
    "taken": "已拍摄"
  },
  "override": {
    "action": "仍然保存",
    "message": "请说明情况。主管将审核此记录。"
  },
  "unusual": {
    "title": "读数正确吗？",
    "message": "距上次读数已行驶 {{distance}}，而通常为 {{usual}}。",
    "confirm": "是的，正确",
    "check": "再核对"
  },
  "draft": {
    "resume": "继续",
    "restored": "{{time}} 的草稿"
  },
  "discard": {
    "action": "丢弃",
    "title": "丢弃此记录？",
    "message": "它只保存在本设备上，丢弃后将连同照片一起消失。"
  },
  "saved": {
    "onDevice": "已保存在本设备",
    "willSend": "有信号且 Tanqueo 打开时将自动发送。",
    "economy": "本箱油的燃油经济性",
    "estimate": "按油表估算的燃油经济性",
    "noEconomy": "需在两次加满之间计算。",
    "noEstimate": "数据不足，暂时无法估算。",
    "flagged": "主管将进行审核：{{flags}}",
    "correct": "更正",
    "view": "查看"
  },
  "correction": {
    "title": "更正记录",
    "sending": "正在发送更正…",
    "closed": "无法更正此记录",
    "tooLate": "记录在 24 小时内且未经审核时可自行更正。请联系主管更正。"
  },
  "outbox": {
    "title": "待发送（{{total, number}}）",
    "help": "这些记录只保存在本设备上。",
    "elsewhere": "你的其他企业中还有 {{total, number}} 条。",
    "sendNow": "立即发送",
    "sending": "发送中 {{percent}}%",
    "states": {
      "draft": "草稿",
      "waiting": "等待中",
      "refused": "被拒绝"
    },
    "mend": "更正",
    "refusedNotice": "服务器拒绝了 {{vehicle}} 的一条记录。请在“燃油”中查看。",
    "logout": "你有 {{count, number}} 条记录尚未发送。它们会留在本设备上，直到你再次在此登录。",
    "logout_one": "你有 {{count, number}} 条记录尚未发送。它会留在本设备上，直到你再次在此登录。"
  }
};
