export const oldBrowser =
  '此浏览器版本过旧，无法运行 Tanqueo。请更新浏览器，或使用 Chrome 或 Edge 111、Firefox 115、Safari 16.4 及更高版本。';
