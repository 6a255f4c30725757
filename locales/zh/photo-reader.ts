export const photoReader = {
 "busy": "{{photo}}：正在读取…",
 "read": "读取自照片",
 "differs": "照片显示 {{value}}",
 "dated": "票据日期为 {{date}}",
 "use": "采用",
 "cutOut": "照片中的{{field}}",
 "nothing": "{{photo}}：未能确切读出。请手动输入，或靠近后重拍。",
 "dark": "{{photo}}：太暗，无法读取。请在光线充足处重拍。",
 "blurred": "{{photo}}：太模糊，无法读取。请拿稳后重拍。",
 "offer": "无信号时也读取照片（{{size}} MB）",
 "progress": "正在下载照片读取器",
 "stop": "停止",
 "failed": "照片读取器下载失败。请检查信号和手机的可用空间。",
 "ready": "现在照片在本手机上读取，无信号时也可以。"
};
