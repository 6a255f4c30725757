export const reading = {
  switchHelp:
    '表单会根据仪表盘和票据照片自动填写，与照片不符的记录会被标记。照片只在手机或本服务器上读取，不会发往别处。',
  flag: {
    mileage: '输入的读数为 {{mileage}}，但照片显示 {{photoMileage}}。',
    amount: '输入的数量为 {{amount}}，但票据显示 {{photoAmount}}。',
    total: '输入的总额为 {{total}}，但票据显示 {{photoTotal}}。',
  },
};
