export const questionErrors = {
  chargeIsNotUnlogged: '这笔扣款已有记录或说明，无需询问。',
  chargeNamesNobody: '请先指定扣款的车辆，再询问其驾驶员。',
  threadIsFull: '此处最多只能有 {{max}} 条留言。',
};
