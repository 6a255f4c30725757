export const billingErrors = {
  priceChanged: '金额已发生变化，请核对后再次确认。',
  providerUnavailable: 'PayPhone 无法发起付款。未扣款，套餐保持不变。请几分钟后重试。',
  paymentUnknown: '未找到该企业的这笔付款。套餐保持不变。',
  paymentRefused: '付款被拒绝或已撤销。套餐保持不变，您可以换一张卡重试。',
  paymentPending: 'PayPhone 尚未确认您的付款。我们会在五分钟内持续查询，请勿重复付款。',
  paymentUnresolved:
    '我们无法确认付款 {{reference}}，套餐保持不变。PayPhone 会撤销未确认的付款。如果扣款仍在，请在付款记录中重新查询，或将该参考号提供给服务器管理员。',
  paymentMismatch:
    'PayPhone 批准的付款与订单 {{reference}} 不符，套餐保持不变。请将该参考号提供给服务器管理员以申请退款。',
  photoStorageFull: '所有者名下的企业已用完 {{limit, number}} MB 的照片和文件空间，请联系服务器管理员扩容。',
};
