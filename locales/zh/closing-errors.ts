export const closingErrors = {
  periodNotClosed: '该月尚未结账。',
  monthNotOver: '月份结束后才能结账。',
  closingMustWait: '正在导入或更改时区，请等结束后再结账。',
};
