export const readingErrors = {
  readingOff: '照片读取已关闭。请手动输入数据。',
  photoNeeded: '请发送仪表盘照片、票据照片，或两者都发送。',
};
